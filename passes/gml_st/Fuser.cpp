#include "passes/gml_st/Fuser.h"

#include "dialects/linalg/Structured.h"
#include "passes/gml_st/Rewrites.h"
#include "passes/thlo/Rewrites.h"

#include "mlir/IR/IRMapping.h"

namespace lockstep::gml_st {

/// A value that is read in several places is computed in each, so the code can
/// grow exponentially. After this many ops for one read, the rest stays
/// unfused.
static constexpr unsigned maxFused = 512;

Value Fuser::read(Value tensor, Value set) {
  if (Value part = known.lookup({tensor, set});
      part && part.getParentBlock() == builder.getInsertionBlock())
    return part;
  Value part = readThroughProducer(tensor, set);
  return known[{tensor, set}] =
             part ? part : MaterializeOp::create(builder, loc, tensor, set);
}

Value Fuser::readThroughProducer(Value tensor, Value set) {
  Operation *producer = tensor.getDefiningOp();
  if (!producer || ++numFused > maxFused)
    return {};
  auto type = cast<RankedTensorType>(tensor.getType());
  if (auto op = dyn_cast<linalg::StructuredOp>(producer))
    return readStructured(op, cast<mlir::OpResult>(tensor).getResultNumber(),
                          set);
  if (auto op = dyn_cast<MaterializeOp>(producer);
      op && isa<TileType>(op.getSet().getType()))
    return read(op.getSource(),
                subset(op.getSet(), boxOf(set, type.getRank())));
  if (auto op = dyn_cast<tensor::CastOp>(producer);
      op && op.getSource().getType().hasRank())
    return read(op.getSource(), set);
  if (isa<tensor::EmptyOp>(producer) && isa<TileType>(set.getType()))
    return tensor::EmptyOp::create(
        builder, loc, boxOf(set, type.getRank()).sizes, type.getElementType());
  return thlo::readThrough(*this, producer, set);
}

/// The loop that each dimension stands for. Nothing if one is more than a loop.
static std::optional<Ints> loopsOf(AffineMap map) {
  Ints loops;
  for (AffineExpr index : map.getResults()) {
    auto loop = dyn_cast<mlir::AffineDimExpr>(index);
    if (!loop)
      return std::nullopt;
    loops.push_back(loop.getPosition());
  }
  return loops;
}

/// Copies the body of `op` without its terminator, for an op whose loops visit
/// just `loops`. `indexIn` gives that op's position. Returns what is yielded.
static SmallVector<Value>
copyBody(SetBuilder &make, linalg::StructuredOp op, ValueRange arguments,
         const Box &loops, function_ref<OpFoldResult(uint64_t)> indexIn) {
  mlir::IRMapping mapping;
  mapping.map(op.getBody().getArguments(), arguments);
  for (Operation &inner : op.getBody().without_terminator())
    if (auto index = dyn_cast<linalg::IndexOp>(inner)) {
      uint64_t loop = index.getDim();
      mapping.map(index.getResult(),
                  make.value(make.advance(loops.offsets[loop],
                                          loops.strides[loop], indexIn(loop))));
    } else {
      make.builder.clone(inner, mapping);
    }
  return llvm::map_to_vector(
      op.getBody().back().getOperands(),
      [&](Value yielded) { return mapping.lookupOrDefault(yielded); });
}

/// The set fixes the loops that index the result, and the others run in full.
Value Fuser::readStructured(linalg::StructuredOp op, unsigned result,
                            Value set) {
  SmallVector<Ints> uses;
  SmallVector<AffineMap> maps = op.getMaps();
  for (AffineMap map : maps)
    if (std::optional<Ints> loops = loopsOf(map))
      uses.push_back(*loops);
  if (uses.size() != maps.size() || !mlir::isMemoryEffectFree(op))
    return {};
  size_t numInputs = op.getNumDpsInputs();
  const Ints &fixed = uses[numInputs + result];
  for (size_t init : llvm::seq(numInputs, maps.size()))
    if (!maps[init].isProjectedPermutation() ||
        !std::ranges::is_permutation(uses[init], fixed))
      return {};

  Box part = boxOf(set, fixed.size()),
      loops = whole(linalg::buildLoopRanges(builder, op));
  for (auto [d, loop] : llvm::enumerate(fixed)) {
    loops.offsets[loop] = part.offsets[d];
    loops.sizes[loop] = part.sizes[d];
    loops.strides[loop] = part.strides[d];
  }
  loops.isPoint = part.isPoint && fixed.size() == loops.rank();

  SmallVector<Value> operands;
  for (auto [operand, map, used] : llvm::zip(op->getOperands(), maps, uses)) {
    Ints dims;
    for (int64_t loop : used)
      dims.push_back(llvm::find(fixed, loop) - fixed.begin());
    bool isWithinSet = map.isProjectedPermutation() &&
                       loops.isPoint == part.isPoint &&
                       !llvm::is_contained(dims, std::ssize(fixed));
    operands.push_back(!linalg::isStorage(operand.getType()) ? operand
                       : isWithinSet
                           ? read(operand, pick(set, fixed.size(), dims))
                           : read(operand, loops.pick(used)));
  }
  if (loops.isPoint)
    return copyBody(*this, op, operands, loops,
                    [&](uint64_t) { return number(0); })[result];

  auto smaller = linalg::GenericOp::create(
      builder, loc, ValueRange(operands).take_front(numInputs),
      ValueRange(operands).drop_front(numInputs), maps, op.getIterators());
  Block *body = builder.createBlock(
      &smaller.getRegion(), {}, op.getBody().getArgumentTypes(),
      SmallVector<Location>(operands.size(), loc));
  linalg::YieldOp::create(
      builder, loc,
      copyBody(*this, op, body->getArguments(), loops, [&](uint64_t loop) {
        return linalg::IndexOp::create(builder, loc, loop).getResult();
      }));
  builder.setInsertionPointAfter(smaller);
  if (!part.isPoint)
    return smaller.getResult(result);
  return tensor::ExtractOp::create(builder, loc, smaller.getResult(result),
                                   values(Mixed(fixed.size(), number(0))));
}

void fuse(mlir::RewriterBase &rewriter, MaterializeOp op) {
  if (Value part = Fuser(rewriter, op.getLoc())
                       .readThroughProducer(op.getSource(), op.getSet()))
    rewriter.replaceOp(op, part);
}

void reifySize(mlir::RewriterBase &rewriter, tensor::DimOp op) {
  Value source = op.getSource();
  while (auto producer =
             source.getDefiningOp<mlir::DestinationStyleOpInterface>())
    source = producer.getTiedOpOperand(cast<mlir::OpResult>(source))->get();
  auto part = source.getDefiningOp<MaterializeOp>();
  auto empty = source.getDefiningOp<tensor::EmptyOp>();
  int64_t d = op.getConstantIndex().value_or(-1);
  if (part && isa<TileType>(part.getSet().getType()))
    rewriter.replaceOpWithNewOp<SizeOp>(op, part.getSet(), op.getIndex());
  else if (empty && d >= 0 && d < empty.getType().getRank())
    rewriter.replaceOp(
        op, SetBuilder(rewriter, op.getLoc()).value(empty.getMixedSizes()[d]));
  else if (source != op.getSource())
    rewriter.replaceOp(op, rewriter.createOrFold<tensor::DimOp>(
                               op.getLoc(), source, op.getIndex()));
}

} // namespace lockstep::gml_st
