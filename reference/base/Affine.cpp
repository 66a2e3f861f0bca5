#include "reference/Meanings.h"
#include "reference/base/Loops.h"
#include "reference/base/Slices.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

namespace lockstep {

static Term extremum(Prim prim, IndexRef values) {
  Term best = values.front();
  for (Term value : values)
    best = apply(prim, best, value);
  return best;
}

/// Dividing by a number that is not positive gives poison.
static Term applyMap(Lane &x, Prim prim) {
  AffineMap map = x.op->getAttrOfType<mlir::AffineMapAttr>("map").getValue();
  Index operands(x.values());
  map.walkExprs([&](AffineExpr expr) {
    using enum mlir::AffineExprKind;
    if (llvm::is_contained({Mod, FloorDiv, CeilDiv}, expr.getKind()))
      x.poisonIf(less(evaluate(cast<mlir::AffineBinaryOpExpr>(expr).getRHS(),
                               operands, map.getNumDims()),
                      1));
  });
  return extremum(prim, evaluate(map, operands));
}

/// The basis of the op, whose dynamic entries are its last operands.
template <typename Op>
static Index basisOf(Lane &x) {
  auto op = cast<Op>(x.op);
  Index basis;
  size_t next = x.operands.size() - op.getDynamicBasis().size();
  for (int64_t extent : op.getStaticBasis()) {
    basis.push_back(ShapedType::isDynamic(extent) ? x[next++]
                                                  : Term::index(extent));
    x.poisonIf(less(basis.back(), 1));
  }
  // The outermost entry is optional, and takes no part in the arithmetic.
  if (!op.hasOuterBound())
    basis.insert(basis.begin(), Term::index(1));
  return basis;
}

static Term delinearizeIndex(Lane &x) {
  Index basis = basisOf<affine::AffineDelinearizeIndexOp>(x);
  Term index =
      floorDivide(x[0], volume(IndexRef(basis).drop_front(x.resultNumber + 1)));
  Term extent = basis[x.resultNumber];
  return x.resultNumber == 0 ? index
                             : index - floorDivide(index, extent) * extent;
}

static Term linearizeIndex(Lane &x) {
  Index basis = basisOf<affine::AffineLinearizeIndexOp>(x),
        position(x.values());
  position.truncate(basis.size());
  if (cast<affine::AffineLinearizeIndexOp>(x.op).getDisjoint())
    x.poisonIf(!contains(IndexRef(basis).drop_front(),
                         IndexRef(position).drop_front()));
  return linearize(position, basis);
}

static void forLoop(affine::AffineForOp op, Step &step) {
  auto bound = [&](Prim prim, AffineMap map, ValueRange operands) {
    return extremum(prim, evaluate(map, step.indices(operands)));
  };
  step.yield(runLoop(
      step,
      bound(Prim::SMax, op.getLowerBoundMap(), op.getLowerBoundOperands()),
      bound(Prim::SMin, op.getUpperBoundMap(), op.getUpperBoundOperands()),
      Term::index(op.getStepAsInt()), step[op.getInits()]));
}

static void conditional(affine::AffineIfOp op, Step &step) {
  mlir::IntegerSet set = op.getIntegerSet();
  Index operands = step.indices(ValueRange(op.getOperands()));
  Term holds = Term::boolean(true);
  for (auto [constraint, isEquality] :
       llvm::zip(set.getConstraints(), set.getEqFlags())) {
    Term value = evaluate(constraint, operands, set.getNumDims());
    holds &= isEquality ? same(value, 0) : !less(value, 0);
  }
  step.yield(step.machine.branch(
      holds, [&] { return step.region(0)({}); },
      [&] { return step.region(1)({}); }));
}

template <typename Op>
static Index positionOf(Op op, Step &step) {
  return evaluate(op.getAffineMap(),
                  step.indices(ValueRange(op.getMapOperands())));
}

void defineAffine(Meanings &meanings) {
  meanings.definePointwise("affine.apply",
                           [](Lane &x) { return applyMap(x, Prim::SMin); });
  meanings.definePointwise("affine.min",
                           [](Lane &x) { return applyMap(x, Prim::SMin); });
  meanings.definePointwise("affine.max",
                           [](Lane &x) { return applyMap(x, Prim::SMax); });
  meanings.definePointwise("affine.delinearize_index", delinearizeIndex);
  meanings.definePointwise("affine.linearize_index", linearizeIndex);
  meanings.define(forLoop);
  meanings.define(conditional);
  meanings.define(+[](affine::AffineLoadOp op, Step &step) {
    step.yield(loadElement(step, step[op.getMemRef()], positionOf(op, step)));
  });
  meanings.define(+[](affine::AffineStoreOp op, Step &step) {
    storeElement(step, step[op.getMemRef()].memref(), positionOf(op, step),
                 step[op.getValue()].scalar());
  });
}

} // namespace lockstep
