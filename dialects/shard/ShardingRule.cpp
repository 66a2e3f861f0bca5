#include "dialects/shard/ShardingRule.h"

#include "dialects/linalg/Structured.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace lockstep::shard {

using linalg::shapeOf;

std::optional<unsigned> ShardingRule::loopOf(AffineExpr index) {
  auto loop = dyn_cast<mlir::AffineDimExpr>(index);
  return loop ? std::optional(loop.getPosition()) : std::nullopt;
}

std::optional<Reduction> reductionOf(Operation *op) {
  using enum Reduction;
  // A collective's min and max are signed, and let NaN win.
  static constexpr std::pair<StringRef, Reduction> kinds[] = {
      {"arith.addi", sum},       {"arith.addf", sum},
      {"complex.add", sum},      {"arith.muli", product},
      {"arith.mulf", product},   {"arith.maxsi", max},
      {"arith.maximumf", max},   {"arith.minsi", min},
      {"arith.minimumf", min},   {"arith.andi", bitwise_and},
      {"arith.ori", bitwise_or}, {"arith.xori", bitwise_xor}};
  // With a flag, another grouping could make poison.
  auto overflow = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  auto fastMath = op->getAttrOfType<arith::FastMathFlagsAttr>("fastmath");
  if ((overflow &&
       (overflow.hasNoSignedWrap() || overflow.hasNoUnsignedWrap())) ||
      (fastMath &&
       bitEnumContainsAny(fastMath.getValue(), arith::FastMathFlags::nnan |
                                                   arith::FastMathFlags::ninf)))
    return std::nullopt;
  for (auto [name, kind] : kinds)
    if (op->getName().getStringRef() == name)
      return kind;
  return std::nullopt;
}

/// The body has to yield `init op x`, and make no other use of either.
static std::optional<Reduction> reductionInto(linalg::StructuredOp op,
                                              unsigned init) {
  Value accumulator = op.getBody().getArgument(op.getNumDpsInputs() + init);
  Value yielded = op.getBody().getTerminator()->getOperand(init);
  if (!accumulator.hasOneUse() || !yielded.hasOneUse() ||
      *accumulator.user_begin() != yielded.getDefiningOp())
    return std::nullopt;
  return reductionOf(yielded.getDefiningOp());
}

static std::optional<ShardingRule> structuredRule(linalg::StructuredOp op) {
  if (!op.hasPureTensorSemantics() || !mlir::isMemoryEffectFree(op))
    return std::nullopt;
  ShardingRule rule{op.getMaps()};
  rule.resultMaps.assign(
      ArrayRef(rule.operandMaps).take_back(op->getNumResults()));
  for (unsigned init : llvm::seq(op->getNumResults()))
    rule.reductions.push_back(reductionInto(op, init));
  rule.isSplittable.resize(op.getIterators().size(), true);
  return rule;
}

/// A dimension of size 1 is repeated, and an operand of another rank is a
/// parameter that every device needs.
static ShardingRule pointwiseRule(Operation *op, bool broadcasts) {
  ArrayRef<int64_t> shape = shapeOf(op->getResult(0));
  mlir::Builder builder(op);
  ShardingRule rule;
  rule.resultMaps.assign(op->getNumResults(),
                         builder.getMultiDimIdentityMap(shape.size()));
  rule.reductions.resize(op->getNumResults());
  rule.isSplittable.resize(shape.size(), true);
  for (Value operand : op->getOperands()) {
    SmallVector<AffineExpr> indices;
    for (auto [d, size] : llvm::enumerate(shapeOf(operand))) {
      bool isRepeated = shapeOf(operand).size() != shape.size() ||
                        (broadcasts && size == 1 && shape[d] != 1);
      indices.push_back(isRepeated ? builder.getAffineConstantExpr(0)
                                   : builder.getAffineDimExpr(d));
      // Whether it is repeated is only known at run time, or it cannot be cut.
      if (broadcasts && !isRepeated &&
          (ShapedType::isDynamic(size) || size == 1))
        rule.isSplittable.reset(d);
    }
    rule.operandMaps.push_back(
        AffineMap::get(shape.size(), 0, indices, op->getContext()));
  }
  return rule;
}

static ShardingRule matmulRule(mlir::tosa::MatMulOp op) {
  AffineExpr b, m, n, k, zero = mlir::getAffineConstantExpr(0, op.getContext());
  bindDims(op.getContext(), b, m, n, k);
  auto map = [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(4, 0, indices, op.getContext());
  };
  return {{map({b, m, k}), map({b, k, n}), map(zero), map(zero)},
          {map({b, m, n})},
          {Reduction::sum},
          llvm::SmallBitVector(4, true)};
}

static std::optional<ShardingRule> uncheckedRule(Operation *op) {
  auto isRankedOrScalar = [](Type type) {
    return isa<RankedTensorType>(type) || !isa<ShapedType>(type);
  };
  if (op->getNumResults() == 0 ||
      !isa<RankedTensorType>(op->getResult(0).getType()) ||
      !llvm::all_of(op->getOperandTypes(), isRankedOrScalar))
    return std::nullopt;
  if (auto structured = dyn_cast<linalg::StructuredOp>(op))
    return structuredRule(structured);
  if (auto matmul = dyn_cast<mlir::tosa::MatMulOp>(op))
    return matmulRule(matmul);
  if (op->hasTrait<mlir::OpTrait::tosa::TosaElementwiseOperator>() ||
      isa<mlir::tosa::MulOp, mlir::tosa::NegateOp, mlir::tosa::CastOp>(op))
    return pointwiseRule(op, /*broadcasts=*/true);
  if (op->hasTrait<mlir::OpTrait::Elementwise>() ||
      op->hasTrait<mlir::OpTrait::ConstantLike>() ||
      isa<tensor::EmptyOp, tensor::SplatOp>(op))
    return pointwiseRule(op, /*broadcasts=*/false);
  return std::nullopt;
}

std::optional<ShardingRule> ShardingRule::of(Operation *op) {
  std::optional<ShardingRule> rule = uncheckedRule(op);
  for (unsigned loop : llvm::seq(rule ? rule->numLoops() : 0)) {
    // A window or a diagonal would need elements of other pieces.
    for (AffineMap map : rule->operandMaps)
      if (auto users = llvm::filter_to_vector(
              map.getResults(),
              [&](AffineExpr index) { return index.isFunctionOfDim(loop); });
          users.size() > 1 || (users.size() == 1 && !loopOf(users[0])))
        rule->isSplittable.reset(loop);
    for (auto [map, reduction] : llvm::zip(rule->resultMaps, rule->reductions))
      if (!map.isFunctionOfDim(loop) && !reduction)
        rule->isSplittable.reset(loop);
  }
  return rule;
}

} // namespace lockstep::shard
