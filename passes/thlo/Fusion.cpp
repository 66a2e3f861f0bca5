// Which parts of its operands each op needs for a part of its result.

#include "dialects/thlo/Thlo.h"
#include "passes/gml_st/Fuser.h"
#include "passes/thlo/Rewrites.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

namespace lockstep::thlo {

using gml_st::Box;
using gml_st::Fuser;
using gml_st::Mixed;

/// The same op on `inputs`, and on its init at `tile`.
static Value rebuild(Fuser &fuser, Operation *op, SmallVector<Value> inputs,
                     Value tile) {
  inputs.push_back(fuser.read(op->getOperands().back(), tile));
  Operation *smaller = fuser.builder.clone(*op);
  smaller->setOperands(inputs);
  smaller->getResult(0).setType(inputs.back().getType());
  return smaller->getResult(0);
}

/// How many of the positions in dimension `d` of `box` are below `end`.
static OpFoldResult countBelow(Fuser &fuser, const Box &box, size_t d,
                               OpFoldResult end) {
  OpFoldResult gap = fuser.apply<arith::SubIOp>(
      fuser.apply<arith::MaxUIOp>(end, box.offsets[d]), box.offsets[d]);
  OpFoldResult divisor = fuser.ifEqual(box.strides[d], 0, fuser.number(1),
                                       box.strides[d]),
               spaced = fuser.apply<arith::MinUIOp>(
                   fuser.apply<arith::CeilDivUIOp>(gap, divisor), box.sizes[d]),
               repeated = fuser.ifEqual(gap, 0, gap, box.sizes[d]);
  return fuser.ifEqual(box.strides[d], 0, repeated, spaced);
}

/// With inputs of sizes 3 and 4, the positions 1, 3, 5 are position 1 of the
/// first and positions 0, 2 of the second.
static SmallVector<Value> readPieces(Fuser &fuser, ValueRange inputs,
                                     size_t axis, const Box &box) {
  SmallVector<Value> pieces;
  OpFoldResult start = fuser.number(0), taken = start;
  for (auto [i, input] : llvm::enumerate(inputs)) {
    bool isLast = i + 1 == inputs.size();
    OpFoldResult end =
        fuser.apply<arith::AddIOp>(start, fuser.sizesOf(input)[axis]);
    OpFoldResult count =
        isLast ? box.sizes[axis] : countBelow(fuser, box, axis, end);
    Box piece = box;
    piece.sizes[axis] = fuser.apply<arith::SubIOp>(count, taken);
    piece.offsets[axis] = fuser.ifEqual(
        piece.sizes[axis], 0, fuser.number(0),
        fuser.apply<arith::SubIOp>(
            fuser.advance(box.offsets[axis], box.strides[axis], taken), start));
    if (!mlir::isZeroInteger(piece.sizes[axis]) || (isLast && pieces.empty()))
      pieces.push_back(fuser.read(input, piece));
    start = end;
    taken = count;
  }
  return pieces;
}

/// Halves the inputs, so that the branches nest only a few deep.
static Value readJoinedPoint(Fuser &fuser, ValueRange inputs, size_t axis,
                             const Box &point) {
  if (inputs.size() == 1)
    return fuser.read(inputs[0], point);
  ValueRange front = inputs.take_front(inputs.size() / 2);
  OpFoldResult size = fuser.number(0);
  for (Value input : front)
    size = fuser.apply<arith::AddIOp>(size, fuser.sizesOf(input)[axis]);
  auto readSide = [&](bool isFront) {
    Box local = point;
    if (!isFront)
      local.offsets[axis] =
          fuser.apply<arith::SubIOp>(point.offsets[axis], size);
    return readJoinedPoint(
        fuser, isFront ? front : inputs.drop_front(front.size()), axis, local);
  };

  OpBuilder &builder = fuser.builder;
  Value isFront = builder.createOrFold<arith::CmpIOp>(
      fuser.loc, arith::CmpIPredicate::ult, fuser.value(point.offsets[axis]),
      fuser.value(size));
  if (std::optional<int64_t> known = mlir::getConstantIntValue(isFront))
    return readSide(*known != 0);
  auto branch = scf::IfOp::create(
      builder, fuser.loc, mlir::getElementTypeOrSelf(inputs[0]), isFront,
      /*withElseRegion=*/true);
  OpBuilder::InsertionGuard guard(builder);
  for (Block *side : {branch.thenBlock(), branch.elseBlock()}) {
    builder.setInsertionPointToEnd(side);
    scf::YieldOp::create(builder, fuser.loc,
                         readSide(side == branch.thenBlock()));
  }
  return branch.getResult(0);
}

static Value readOp(Fuser &fuser, ConcatenateOp op, Value set, const Box &box) {
  if (box.isPoint)
    return readJoinedPoint(fuser, op.getInputs(), op.getDimension(), box);
  return rebuild(fuser, op,
                 readPieces(fuser, op.getInputs(), op.getDimension(), box),
                 set);
}

static Value readOp(Fuser &fuser, BroadcastOp op, Value set, const Box &box) {
  Box part = box.pick(op.getBroadcastDimensions());
  for (auto [j, size] : llvm::enumerate(fuser.sizesOf(op.getInput()))) {
    if (isHinted(op.getKnownNonexpandingDimensions(), j))
      continue;
    OpFoldResult one = fuser.number(1),
                 tested =
                     isHinted(op.getKnownExpandingDimensions(), j) ? one : size;
    part.offsets[j] =
        fuser.ifEqual(tested, 1, fuser.number(0), part.offsets[j]);
    part.sizes[j] = fuser.ifEqual(tested, 1, one, part.sizes[j]);
  }
  Value input = fuser.read(op.getInput(), part);
  return box.isPoint ? input : rebuild(fuser, op, {input}, set);
}

static Value readOp(Fuser &fuser, TransposeOp op, Value set, const Box &box) {
  Value input = fuser.read(
      op.getInput(),
      fuser.pick(set, box.rank(),
                 mlir::invertPermutationVector(op.getPermutation())));
  return box.isPoint ? input : rebuild(fuser, op, {input}, set);
}

/// A tile may need any element of the input, and a point needs one.
static Value readOp(Fuser &fuser, GatherOp op, Value set, const Box &box) {
  Mixed extents = fuser.sizesOf(op.getInput());
  OpFoldResult one = fuser.number(1);
  Box indices = box, source{.isPoint = true};
  indices.append(fuser.number(0), fuser.number(std::ssize(extents)), one);
  if (!box.isPoint)
    return rebuild(fuser, op,
                   {op.getInput(), fuser.read(op.getIndices(), indices)}, set);
  indices.sizes.back() = one;
  for (int64_t d : llvm::seq(std::ssize(extents))) {
    indices.offsets.back() = fuser.number(d);
    source.append(fuser.clamp(fuser.read(op.getIndices(), indices), extents[d]),
                  one, one);
  }
  return fuser.read(op.getInput(), source);
}

Value readThrough(Fuser &fuser, Operation *op, Value set) {
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case<ConcatenateOp, BroadcastOp, TransposeOp, GatherOp>([&](auto typed) {
        return readOp(fuser, typed, set,
                      fuser.boxOf(set, typed.getInit().getType().getRank()));
      })
      .Default(Value());
}

} // namespace lockstep::thlo
