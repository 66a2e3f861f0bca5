#include "generators/linalg/ProgramWriter.h"

#include "reference/Index.h"

namespace lockstep::linalg {

using enum ValueType::Kind;

/// Once a loop nest has this many points, further loops run once.
static constexpr int64_t comfortableVolume = 32;

ProgramWriter::ProgramWriter(Tape &tape, const Vocabulary &vocabulary,
                             MLIRContext &context)
    : FunctionWriter(tape, context), vocabulary(vocabulary),
      opsLeft(1 + tape.weighted({4, 4, 3, 2, 1, 1})),
      squareSize(tape.pick<int64_t>({0, 0, 0, 2, 2, 3})),
      hasDynamicSizes(tape.oneIn(8)) {
  contents.isOnBuffers = tape.oneIn(8);
}

Dimension ProgramWriter::anyDimension() {
  int64_t size =
      squareSize ? squareSize : tape.pick<int64_t>({2, 3, 1, 2, 4, 1, 3, 2});
  return {size, hasDynamicSizes && tape.oneIn(2)};
}

Dimensions ProgramWriter::extend(Dimensions shape, size_t rank) {
  Dimensions added;
  int64_t points = volume(ValueType{Tensor, shape}.sizes());
  while (shape.size() + added.size() < rank) {
    added.push_back(points * 2 > comfortableVolume * (shape.empty() ? 1 : 4)
                        ? Dimension{1}
                        : anyDimension());
    points *= added.back().size;
  }
  for (int64_t i : tape.permutation(added.size()))
    shape.push_back(added[i]);
  return shape;
}

Type ProgramWriter::inputElement(Type output) {
  switch (tape.weighted({3, 2, 1})) {
  case 0:
    return output;
  case 1:
    return isa<FloatType>(output) ? anyFloat() : anyInteger();
  default:
    return anyElement();
  }
}

SmallVector<ValueType> ProgramWriter::operandTypes(const Nest &nest,
                                                   const ValueType &result) {
  size_t numLoops = nest.iterators.size();
  SmallVector<std::optional<Dimension>> pinned(numLoops);
  for (auto [index, dimension] :
       llvm::zip(nest.maps.back().getResults(), result.shape))
    if (auto loop = dyn_cast<mlir::AffineDimExpr>(index))
      pinned[loop.getPosition()] = dimension;
  Dimensions free = extend(result.shape,
                           result.rank() + llvm::count(pinned, std::nullopt)),
             loops;
  for (const std::optional<Dimension> &dimension : pinned)
    loops.push_back(dimension ? *dimension : free.pop_back_val());
  // The verifier would find the index of an empty loop's "last point" negative.
  bool areAllBare = llvm::all_of(
      nest.maps, [](AffineMap map) { return map.isProjectedPermutation(); });
  if (unsigned last = numLoops - 1;
      numLoops > 0 && !pinned[last] && areAllBare && tape.oneIn(40))
    loops[last].size = 0;

  // The maps that we write peak where the loops are all 0, all 1 or all last.
  auto largest = [&](AffineExpr index) {
    int64_t best = 0;
    for (int64_t cap : {int64_t{0}, int64_t{1}, INT64_MAX}) {
      Index point(llvm::map_range(loops, [&](Dimension loop) {
        return Term::index(std::min(loop.size - 1, cap));
      }));
      best = std::max(best, evaluate(index, point, numLoops).toInt());
    }
    return best;
  };
  SmallVector<ValueType> types;
  for (AffineMap map : ArrayRef(nest.maps).drop_back()) {
    Dimensions shape;
    for (AffineExpr index : map.getResults())
      if (auto loop = dyn_cast<mlir::AffineDimExpr>(index))
        shape.push_back(loops[loop.getPosition()]);
      else
        shape.push_back({largest(index) + 1 + tape.oneIn(6),
                         hasDynamicSizes && tape.oneIn(2)});
    types.push_back(result.with(std::move(shape)));
  }
  types.push_back(result);
  return types;
}

Operand ProgramWriter::operand(const ValueType &type) {
  auto known = llvm::filter_to_vector(
      pool, [&](const Operand &value) { return value.type == type; });
  bool canBeConstant = type.kind != MemRef && type.isStatic();
  bool canBeProduced = type.kind != Scalar && opsLeft > 0 &&
                       volume(type.sizes()) > 0 &&
                       volume(type.sizes()) <= 4 * comfortableVolume;
  switch (tape.weighted({4, known.empty() ? 0U : 2U, canBeConstant ? 1U : 0U,
                         canBeProduced ? 9U : 0U})) {
  case 0:
    return pool.emplace_back(argument(type));
  case 1:
    return tape.pick(known);
  case 2:
    return constant(type);
  default:
    return produce(type);
  }
}

Operand ProgramWriter::init(const ValueType &type, bool isRead) {
  // A buffer that is at hand might be an input too, under another map.
  if (type.kind == Tensor && (isRead || tape.oneIn(6)))
    return operand(type);
  if (isRead || !tape.oneIn(2))
    return argument(type);
  SmallVector<std::string> sizes;
  for (Dimension dimension : type.shape)
    if (dimension.isDynamic)
      sizes.push_back(index(dimension.size).name);
  return define(type,
                text("{0}({1}) : {2}",
                     type.kind == Tensor ? "tensor.empty" : "memref.alloc",
                     llvm::join(sizes, ", "), type.str()));
}

Operand ProgramWriter::writeOp(const Twine &head, ArrayRef<Operand> inputs,
                               ArrayRef<Operand> inits, const Twine &tail,
                               bool spellsResults) {
  for (const Operand &operand : llvm::concat<const Operand>(inputs, inits))
    contents.hasUnitDimension |=
        llvm::is_contained(operand.type.shape, Dimension{1});
  SmallVector<Operand> results =
      writeStructured(head, inputs, inits, tail, spellsResults);
  if (!contents.isOnBuffers)
    pool.append(results.begin(), results.end() - 1);
  return results.back();
}

Operand ProgramWriter::produce(const ValueType &type) {
  struct Choice {
    Maker make;
    unsigned weight;
    bool needsTensors = false;
  };
  using Self = ProgramWriter;
  static constexpr Choice choices[] = {
      {&Self::makeGeneric, 12},      {&Self::makeNearMiss, 22},
      {&Self::makePointwise, 14},    {&Self::makeReducing, 10},
      {&Self::makeCopyOrFill, 6},    {&Self::makeTranspose, 6},
      {&Self::makeBroadcast, 4},     {&Self::makeMap, 2},
      {&Self::makeReduce, 3},        {&Self::makeCast, 1, true},
      {&Self::makeSlice, 1, true},   {&Self::makeInsert, 1, true},
      {&Self::makeReshape, 3, true}, {&Self::makePad, 1, true},
      {&Self::makeConcat, 1, true},  {&Self::makeArithmetic, 1, true}};
  --opsLeft;
  ++contents.numOps;
  // makeGeneric never declines, and an empty tape picks it.
  auto weights = llvm::map_to_vector(choices, [&](const Choice &choice) {
    return choice.needsTensors && contents.isOnBuffers ? 0 : choice.weight;
  });
  for (;;) {
    const Choice &choice = choices[tape.weighted(weights)];
    if (std::optional<Operand> result = (this->*choice.make)(type)) {
      contents.hasTensorOps |= choice.needsTensors;
      return pool.emplace_back(*result);
    }
  }
}

Generated ProgramWriter::generate() {
  size_t rank = tape.pick<size_t>(
      {1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 1, 1, 0, 6});
  ValueType type{contents.isOnBuffers ? MemRef : Tensor, extend({}, rank),
                 anyElement()};
  SmallVector<Operand> results{observe(produce(type))};
  // A second use keeps a producer alive, which fusion has to respect.
  if (tape.oneIn(5))
    results.push_back(tape.pick(pool));
  std::string text = finish(results);
  return {std::move(text), drawPasses(contents, tape, vocabulary)};
}

Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context) {
  return ProgramWriter(tape, vocabulary, context).generate();
}

} // namespace lockstep::linalg
