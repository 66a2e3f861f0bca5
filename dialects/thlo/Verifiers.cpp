// Each rule on sizes is checked here where the types state them, and otherwise
// by the interpreter.

#include "dialects/linalg/Structured.h"
#include "dialects/thlo/Thlo.h"

namespace lockstep::thlo {

using linalg::shapeOf;

static bool differ(int64_t a, int64_t b) {
  return failed(mlir::verifyCompatibleDims({a, b}));
}

/// The rules for every op. `data` are the inputs whose elements reach the init.
static LogicalResult verifyOperands(Operation *op, ValueRange data) {
  Type init = op->getOperands().back().getType();
  for (Type type : op->getOperandTypes())
    if (isa<MemRefType>(type) != isa<MemRefType>(init))
      return op->emitOpError("must work on either tensors or buffers");
  if (isa<MemRefType>(init) && op->getNumResults() > 0)
    return op->emitOpError("must have no result on buffers");
  if (!isa<MemRefType>(init) &&
      !llvm::equal(op->getResultTypes(), ArrayRef(init)))
    return op->emitOpError("must have a result of its init's type ") << init;
  Type element = mlir::getElementTypeOrSelf(init);
  for (Value input : data)
    if (mlir::getElementTypeOrSelf(input) != element)
      return op->emitOpError("has an input of type ")
             << input.getType() << " for an init of " << element;
  return success();
}

LogicalResult ConcatenateOp::verify() {
  ArrayRef<int64_t> shape = shapeOf(getInit());
  int64_t axis = getDimensionAttr().getInt(), total = 0;
  if (getInputs().empty())
    return emitOpError("needs an input");
  if (failed(verifyOperands(*this, getInputs())) ||
      failed(linalg::verifyDimensions(*this, axis, shape.size())))
    return failure();
  Ints common(shape);
  bool isExact = true;
  for (auto [i, input] : llvm::enumerate(getInputs())) {
    ArrayRef<int64_t> sizes = shapeOf(input);
    common[axis] = ShapedType::kDynamic;
    if (failed(mlir::verifyCompatibleShape(sizes, common)))
      return emitOpError("has input ")
             << i << " of type " << input.getType()
             << ", which does not fit the other operands outside dimension "
             << axis;
    // ShapedType::kDynamic is below every size.
    for (auto [known, size] : llvm::zip(common, sizes))
      known = std::max(known, size);
    isExact &= ShapedType::isStatic(sizes[axis]);
    if (llvm::AddOverflow(total, std::max<int64_t>(sizes[axis], 0), total))
      return emitOpError("joins sizes whose sum overflows");
  }
  if (differ(total, shape[axis]) && (isExact || total > shape[axis]))
    return emitOpError("joins sizes that add up to ")
           << (isExact ? "" : "at least ") << total << ", but its init has "
           << shape[axis];
  return success();
}

LogicalResult BroadcastOp::verify() {
  ArrayRef<int64_t> from = shapeOf(getInput()), to = shapeOf(getInit()),
                    dims = getBroadcastDimensions();
  auto expanding = getKnownExpandingDimensions(),
       nonexpanding = getKnownNonexpandingDimensions();
  if (dims.size() != from.size())
    return emitOpError("lists ") << counted(std::ssize(dims), "dimension")
                                 << " for an input of rank " << from.size();
  Ints hinted;
  for (auto hint : {expanding, nonexpanding})
    llvm::append_range(hinted, hint.value_or(ArrayRef<int64_t>()));
  if (failed(verifyOperands(*this, getInput())) ||
      failed(linalg::verifyDimensions(*this, dims, to.size())) ||
      failed(linalg::verifyDimensions(*this, hinted, from.size())))
    return failure();
  for (auto [j, size] : llvm::enumerate(from)) {
    bool mayExpand = !differ(size, 1) && !isHinted(nonexpanding, j),
         mayStay = !differ(size, to[dims[j]]) && !isHinted(expanding, j);
    if (!mayExpand && !mayStay)
      return emitOpError("cannot take dimension ")
             << j << " of " << getInput().getType() << " to dimension "
             << dims[j] << " of " << getInit().getType()
             << (llvm::is_contained(hinted, j) ? " as hinted" : "");
  }
  return success();
}

/// Checks that `indices` holds a position in `table` for each element of
/// `list`.
static LogicalResult verifyIndices(Operation *op, Value indices, Value list,
                                   Value table) {
  Type element = mlir::getElementTypeOrSelf(indices);
  if (!element.isIndex() &&
      !(element.isSignlessInteger() && element.getIntOrFloatBitWidth() <= 64))
    return op->emitOpError(
               "needs indices that are signless integers of at most "
               "64 bits, not ")
           << element;
  Ints wanted(shapeOf(list));
  wanted.push_back(std::ssize(shapeOf(table)));
  if (failed(mlir::verifyCompatibleShape(shapeOf(indices), wanted)))
    return op->emitOpError("needs indices of type ")
           << cast<ShapedType>(indices.getType()).clone(wanted) << ", not "
           << indices.getType();
  return success();
}

LogicalResult GatherOp::verify() {
  return failure(
      failed(verifyOperands(*this, getInput())) ||
      failed(verifyIndices(*this, getIndices(), getInit(), getInput())));
}

LogicalResult ScatterOp::verify() {
  Type element = getInit().getType().getElementType();
  auto complex = dyn_cast<ComplexType>(element);
  if (complex ? !isa<FloatType>(complex.getElementType())
              : !element.isSignlessIntOrIndexOrFloat())
    return emitOpError("cannot add elements of type ") << element;
  return failure(
      failed(verifyOperands(*this, getUpdates())) ||
      failed(verifyIndices(*this, getIndices(), getUpdates(), getInit())));
}

LogicalResult TransposeOp::verify() {
  ArrayRef<int64_t> from = shapeOf(getInput()), to = shapeOf(getInit()),
                    permutation = getPermutation();
  if (from.size() != to.size())
    return emitOpError("has an input of rank ")
           << from.size() << " and an init of rank " << to.size();
  if (permutation.size() != from.size())
    return emitOpError("permutes ")
           << counted(std::ssize(permutation), "dimension")
           << ", but the rank is " << from.size();
  if (failed(linalg::verifyDimensions(*this, permutation, from.size())))
    return failure();
  for (auto [i, d] : llvm::enumerate(permutation))
    if (differ(to[i], from[d]))
      return emitOpError(text(
          "takes dimension {0}, of size {1}, to dimension {2}, of size {3}", d,
          from[d], i, to[i]));
  return verifyOperands(*this, getInput());
}

} // namespace lockstep::thlo
