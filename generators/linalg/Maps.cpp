// Making up indexing maps.

#include "dialects/linalg/Structured.h"
#include "generators/linalg/ProgramWriter.h"

namespace lockstep::linalg {

std::string spell(ArrayRef<AffineMap> maps) {
  return "[" +
         llvm::join(llvm::map_to_vector(maps,
                                        [](AffineMap map) {
                                          return text("affine_map<{0}>", map);
                                        }),
                    ", ") +
         "]";
}

AffineMap swapped(AffineMap map, unsigned position) {
  auto order = llvm::to_vector(llvm::seq(map.getNumResults()));
  std::swap(order[position], order[(position + 1) % order.size()]);
  return map.getSubMap(order);
}

AffineMap ProgramWriter::shuffled(AffineMap map) {
  return map.getSubMap(
      SmallVector<unsigned>(ArrayRef(tape.permutation(map.getNumResults()))));
}

/// The parallel loops come first. Mostly each dimension gets one of its own.
AffineMap ProgramWriter::anyInitMap(const ValueType &type,
                                    unsigned numReductions) {
  SmallVector<AffineExpr> indices;
  unsigned numLoops = 0;
  for (auto [d, dimension] : llvm::enumerate(type.shape))
    if (dimension == Dimension{1} && tape.oneIn(8))
      indices.push_back(builder.getAffineConstantExpr(0));
    else if (d > 0 && dimension == type.shape[d - 1] && tape.oneIn(30))
      indices.push_back(indices.back());
    else
      indices.push_back(builder.getAffineDimExpr(numLoops++));
  AffineMap map = AffineMap::get(numLoops, 0, indices, &context);
  if (numLoops > 1 && tape.oneIn(4))
    map = map.compose(shuffled(builder.getMultiDimIdentityMap(numLoops)));
  return AffineMap::get(numLoops + numReductions, 0, map.getResults(),
                        &context);
}

/// An index that is not just a loop, and is never negative.
static AffineExpr oddIndex(Tape &tape, mlir::Builder &builder,
                           unsigned numLoops) {
  if (numLoops == 0)
    return builder.getAffineConstantExpr(0);
  AffineExpr loop = builder.getAffineDimExpr(tape.below(numLoops));
  AffineExpr other = builder.getAffineDimExpr(tape.below(numLoops));
  switch (tape.below(9)) {
  case 0:
  case 1:
    return builder.getAffineConstantExpr(tape.oneIn(3));
  case 2:
    return loop;
  case 3:
    return loop + 1;
  case 4:
    return loop * 2;
  case 5:
    return loop + other;
  case 6:
    return loop * 2 + other;
  default:
    return tape.oneIn(2) ? loop % 2 : loop.floorDiv(2);
  }
}

AffineMap ProgramWriter::anyInputMap(unsigned numLoops) {
  AffineMap map = builder.getMultiDimIdentityMap(numLoops);
  while (map.getNumResults() > 0 && (map.getNumResults() > 5 || tape.oneIn(4)))
    map = map.dropResult(tape.below(map.getNumResults()));
  if (tape.oneIn(3))
    map = shuffled(map);
  if (!tape.oneIn(8))
    return map;
  unsigned position = tape.below(map.getNumResults() + 1);
  if (position < map.getNumResults() && tape.oneIn(2))
    map = map.dropResult(position);
  return map.insertResult(oddIndex(tape, builder, numLoops), position);
}

void ProgramWriter::disturbMaps(Nest &nest) {
  Nest changed = nest;
  unsigned operand = tape.below(nest.maps.size()),
           numLoops = nest.iterators.size();
  AffineMap &map = changed.maps[operand];
  // An init's diagonal cannot move to dimensions of different sizes.
  bool isInit = operand + 1 == nest.maps.size();
  if (map.getNumResults() == 0 ||
      (isInit && !map.isProjectedPermutation(/*allowZeroInResults=*/true)))
    return;
  unsigned position = tape.below(map.getNumResults());
  // The init's shape is given, so its indices can only change places.
  switch (isInit ? 0 : tape.weighted({5, 1, 2, 1})) {
  case 0:
    map = swapped(map, position);
    break;
  case 1:
    map = map.dropResult(position);
    break;
  case 2:
    map = map.dropResult(position).insertResult(
        oddIndex(tape, builder, numLoops), position);
    break;
  default:
    if (numLoops > 0)
      changed.iterators[tape.below(numLoops)] = Iterator::reduction;
  }
  if (findLoopSources(changed.maps, numLoops))
    nest = std::move(changed);
}

} // namespace lockstep::linalg
