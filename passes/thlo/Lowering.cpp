#include "dialects/linalg/Linalg.h"
#include "dialects/thlo/Thlo.h"
#include "passes/gml_st/SetBuilder.h"
#include "passes/thlo/Rewrites.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

namespace lockstep::thlo {

using gml_st::Mixed;
using gml_st::SetBuilder;
using Values = SmallVector<Value>;

static bool isBuffer(Value value) { return isa<MemRefType>(value.getType()); }

/// What an op gives when it has written `init`, or has made this new one.
static Values resultsFor(Value init) {
  return isBuffer(init) ? Values() : Values{init};
}

static Value load(SetBuilder &make, Value from, ValueRange position) {
  if (isBuffer(from))
    return memref::LoadOp::create(make.builder, make.loc, from, position);
  return tensor::ExtractOp::create(make.builder, make.loc, from, position);
}

/// Coordinate number `d` of the position that `indices` hold at `position`.
static Value loadCoordinate(SetBuilder &make, Value indices, Values position,
                            int64_t d) {
  position.push_back(make.value(make.number(d)));
  return load(make, indices, position);
}

/// A linalg.generic that sets each element of `init` to what `rule` builds.
static Values tabulate(SetBuilder &make, Value init,
                       function_ref<Value(const Values &)> rule) {
  OpBuilder &builder = make.builder;
  auto type = cast<ShapedType>(init.getType());
  auto op = linalg::GenericOp::create(
      builder, make.loc, {}, init,
      builder.getMultiDimIdentityMap(type.getRank()),
      SmallVector<linalg::Iterator>(type.getRank(),
                                    linalg::Iterator::parallel));
  OpBuilder::InsertionGuard guard(builder);
  builder.createBlock(&op.getRegion(), {}, type.getElementType(), make.loc);
  Values position;
  for (int64_t d : llvm::seq(type.getRank()))
    position.push_back(linalg::IndexOp::create(builder, make.loc, d));
  linalg::YieldOp::create(builder, make.loc, rule(position));
  return op.getResults();
}

static Values lowerOp(SetBuilder &make, ConcatenateOp op) {
  Value whole = op.getInit();
  size_t axis = op.getDimension();
  OpFoldResult start = make.number(0);
  for (Value input : op.getInputs()) {
    gml_st::Box box = make.whole(make.sizesOf(input));
    box.offsets[axis] =
        std::exchange(start, make.apply<arith::AddIOp>(start, box.sizes[axis]));
    box = make.hideFaults(box, op.getInit().getType().getShape());
    if (isBuffer(whole))
      memref::CopyOp::create(make.builder, make.loc, input,
                             memref::SubViewOp::create(make.builder, make.loc,
                                                       whole, box.offsets,
                                                       box.sizes, box.strides));
    else
      whole =
          tensor::InsertSliceOp::create(make.builder, make.loc, input, whole,
                                        box.offsets, box.sizes, box.strides);
  }
  return resultsFor(whole);
}

static Values lowerOp(SetBuilder &make, BroadcastOp op) {
  Mixed sizes = make.sizesOf(op.getInput());
  return tabulate(make, op.getInit(), [&](const Values &position) {
    Mixed source;
    for (auto [size, d] : llvm::zip(sizes, op.getBroadcastDimensions()))
      source.push_back(make.ifEqual(size, 1, make.number(0), position[d]));
    return load(make, op.getInput(), make.values(source));
  });
}

static Values lowerOp(SetBuilder &make, GatherOp op) {
  Mixed extents = make.sizesOf(op.getInput());
  return tabulate(make, op.getInit(), [&](const Values &position) {
    Mixed source;
    for (int64_t d : llvm::seq(std::ssize(extents)))
      source.push_back(make.clamp(
          loadCoordinate(make, op.getIndices(), position, d), extents[d]));
    return load(make, op.getInput(), make.values(source));
  });
}

/// linalg.transpose wants the same sizes to be static in both operands, and
/// upstream's crashes at rank 0.
static Values lowerOp(SetBuilder &make, TransposeOp op) {
  Value input = op.getInput();
  Ints shape(op.getPermutation().size());
  for (auto [size, d] :
       llvm::zip(op.getInit().getType().getShape(), op.getPermutation()))
    shape[d] = size;
  if (shape.empty() || op.getInput().getType().getShape() != ArrayRef(shape))
    return tabulate(make, op.getInit(), [&](const Values &position) {
      Values source(position.size());
      for (auto [index, d] : llvm::zip(position, op.getPermutation()))
        source[d] = index;
      return load(make, input, source);
    });
  return linalg::TransposeOp::create(make.builder, make.loc, input,
                                     op.getInit(), op.getPermutation())
      .getResults();
}

static Value add(SetBuilder &make, Value a, Value b) {
  if (isa<ComplexType>(a.getType()))
    return mlir::complex::AddOp::create(make.builder, make.loc, a, b);
  if (isa<FloatType>(a.getType()))
    return arith::AddFOp::create(make.builder, make.loc, a, b);
  return arith::AddIOp::create(make.builder, make.loc, a, b);
}

/// Adds the update at `position` to `sums`, if its target is in range.
static Values addUpdate(SetBuilder &make, ScatterOp op, ValueRange position,
                        Value sums, ValueRange extents) {
  OpBuilder &builder = make.builder;
  Location loc = make.loc;
  Values target;
  Value isInside =
      arith::ConstantOp::create(builder, loc, builder.getBoolAttr(true));
  for (int64_t d : llvm::seq(std::ssize(extents))) {
    target.push_back(make.value(
        make.toIndex(loadCoordinate(make, op.getIndices(), position, d))));
    isInside = builder.createOrFold<arith::AndIOp>(
        loc,
        arith::CmpIOp::create(builder, loc, arith::CmpIPredicate::ult,
                              target.back(), extents[d]),
        isInside);
  }
  auto update = [&](OpBuilder &, Location) {
    Value old = load(make, sums, target),
          sum = add(make, old, load(make, op.getUpdates(), position)),
          updated = sums;
    if (isBuffer(sums))
      memref::StoreOp::create(builder, loc, sum, sums, target);
    else
      updated = tensor::InsertOp::create(builder, loc, sum, sums, target);
    scf::YieldOp::create(builder, loc, resultsFor(updated));
  };
  auto skip = [&](OpBuilder &, Location) {
    scf::YieldOp::create(builder, loc, resultsFor(sums));
  };
  return scf::IfOp::create(builder, loc, isInside, update, skip).getResults();
}

static Values lowerOp(SetBuilder &make, ScatterOp op) {
  gml_st::Box loops = make.whole(make.sizesOf(op.getUpdates()));
  Values extents = make.values(make.sizesOf(op.getInit())),
         lower = make.values(loops.offsets), upper = make.values(loops.sizes);
  return scf::buildLoopNest(
             make.builder, make.loc, lower, upper, make.values(loops.strides),
             resultsFor(op.getInit()),
             [&](OpBuilder &, Location, ValueRange position,
                 ValueRange carried) {
               return addUpdate(make, op, position,
                                carried.empty() ? op.getInit() : carried[0],
                                extents);
             })
      .results;
}

void lower(mlir::RewriterBase &rewriter, Operation *op) {
  SetBuilder make(rewriter, op->getLoc());
  llvm::TypeSwitch<Operation *>(op)
      .Case<ConcatenateOp, BroadcastOp, GatherOp, ScatterOp, TransposeOp>(
          [&](auto typed) { rewriter.replaceOp(op, lowerOp(make, typed)); });
}

} // namespace lockstep::thlo
