// The rules of the xegpu ops.

#include "dialects/xegpu/Layouts.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace lockstep::xegpu {

using Shape = ArrayRef<int64_t>;

namespace {
/// Reports the first rule of an op that does not hold.
class Rules {
public:
  explicit Rules(Operation *op) : op(op) {}
  operator LogicalResult() const { return success(allHold); }

  Rules &require(bool holds, const Twine &otherwise) {
    if (allHold && !(allHold = holds))
      op->emitOpError(otherwise);
    return *this;
  }

  Rules &sameShape(StringRef what, Shape actual, Shape wanted) {
    return actual == wanted
               ? *this
               : require(false, text("needs {0} of shape [{1}], not [{2}]",
                                     what, joinInts(wanted), joinInts(actual)));
  }

  /// A list of `length` numbers and operands, which may also be absent.
  Rules &list(StringRef what, mlir::DenseI64ArrayAttr numbers,
              ValueRange operands, size_t length) {
    Shape entries = numbers ? numbers.asArrayRef() : Shape();
    return require(llvm::count(entries, ShapedType::kDynamic) ==
                       std::ssize(operands),
                   "has the wrong number of operands for its " + what)
        .require(entries.empty() || entries.size() == length,
                 "needs " + Twine(length) + " " + what);
  }

  Rules &scattered(TensorDescType type, bool isWanted) {
    return require(type.isScattered() == isWanted,
                   isWanted ? "needs a scattered descriptor"
                            : "needs a block descriptor");
  }

  template <typename Op>
  Rules &hints(Op access, bool isWrite) {
    using enum CachePolicy;
    for (std::optional<CachePolicy> hint :
         {access.getL1Hint(), access.getL2Hint(), access.getL3Hint()})
      require(isWrite ? hint != streaming && hint != read_invalidate
                      : hint != write_back && hint != write_through,
              isWrite ? "has a cache hint for reading"
                      : "has a cache hint for writing");
    return *this;
  }

  Rules &fits(Layout layout, Shape shape) {
    if (!layout)
      return *this;
    if (std::optional<std::string> misfit = findMisfit(layout, shape))
      return require(false, *misfit);
    LayoutAttr root = layout.getRoot();
    Ints lanes = layout.project(root.getLaneLayout()),
         perLane = layout.project(root.getLaneData()),
         block = layout.project(root.getInstData() ? root.getInstData()
                                                   : root.getSgData());
    for (auto [d, count] : llvm::enumerate(lanes))
      require((block.empty() ? shape[d] : block[d]) %
                      (count * (perLane.empty() ? 1 : perLane[d])) ==
                  0,
              "has a layout whose lanes do not divide an instruction's block");
    return *this;
  }

  /// For an op that makes the descriptor `type` from `source`.
  Rules &describes(TensorDescType type, Type source) {
    auto memref = dyn_cast<MemRefType>(source);
    return require((memref && isInSharedMemory(memref)) ==
                       (type.getMemorySpace() == MemorySpace::slm),
                   "needs a descriptor in the memory space of its source")
        .fits(dyn_cast_if_present<Layout>(type.getLayout()), type.getShape());
  }

private:
  Operation *op;
  bool allHold = true;
};
} // namespace

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

LogicalResult CreateBlockOp::verify() {
  auto memref = dyn_cast<MemRefType>(getSource().getType());
  size_t rank =
      memref ? memref.getRank() : getConstShape().value_or(Shape()).size();
  return Rules(*this)
      .require(memref || (getConstShape() && getConstStrides()),
               "needs a shape and strides for a pointer")
      .list("offsets", getConstOffsetsAttr(), getOffsets(), rank)
      .list("sizes", getConstShapeAttr(), getShape(), rank)
      .list("strides", getConstStridesAttr(), getStrides(), rank)
      .require(getType().getShape().size() <= rank,
               "describes a tile of higher rank than its source")
      .require(!memref || memref.getElementType() == getType().getElementType(),
               "needs the element type of its source")
      .scattered(getType(), false)
      .describes(getType(), getSource().getType());
}

template <typename Op>
static Rules blockRules(Op op) {
  TensorDescType type = op.getDescriptor().getType();
  return Rules(op)
      .scattered(type, false)
      .list("offsets", op.getConstOffsetsAttr(), op.getOffsets(),
            type.getRank());
}

/// The value of a load or a store is the `whole`, or one lane's part of it.
template <typename Op>
static Rules transferRules(Op op, Shape whole, bool isWrite) {
  TensorDescType type = op.getDescriptor().getType();
  Shape shape = sizesOf(op.getValue());
  int64_t count = type.getNumElements() * type.getArrayLength();
  Rules rules =
      blockRules(op)
          .hints(op, isWrite)
          .require(type.getRank() <= 2, "needs a descriptor of rank 1 or 2");
  if (shape.size() > 1 || shape[0] >= count)
    return rules.sameShape("a value", shape, whole);
  return rules.require(!type.getLayout(), "cannot have a layout at lane level")
      .require(count % shape[0] == 0, "needs a value that divides the tile");
}

LogicalResult MoveBlockOp::verify() {
  return blockRules(*this).require(!getConstOffsets().empty(), "needs offsets");
}

LogicalResult PrefetchBlockOp::verify() {
  return blockRules(*this).hints(*this, false);
}

LogicalResult LoadBlockOp::verify() {
  TensorDescType type = getDescriptor().getType();
  Ints shape(type.getShape());
  if (std::optional<Shape> order = getTranspose()) {
    if (order->size() != shape.size() || !mlir::isPermutationVector(*order))
      return emitOpError("needs a permutation to transpose by");
    shape = mlir::applyPermutation(Shape(shape), *order);
  }
  if (getPacked() && shape.size() == 2 && getType().getRank() > 1) {
    shape.push_back(getType().getShape().back());
    if (shape[0] % shape.back() != 0)
      return emitOpError("packs a number of rows that does not divide them");
    shape[0] /= shape.back();
  }
  if (type.getArrayLength() > 1)
    shape.insert(shape.begin(), type.getArrayLength());
  return transferRules(*this, shape, false);
}

LogicalResult StoreBlockOp::verify() {
  TensorDescType type = getDescriptor().getType();
  return transferRules(*this, type.getShape(), true)
      .require(type.getArrayLength() <= 1, "cannot store an array of tiles");
}

//===----------------------------------------------------------------------===//
// Scattered chunks
//===----------------------------------------------------------------------===//

/// The shape of the offsets and of the mask for a value of `shape`.
static Shape withoutChunks(Shape shape, int64_t chunkSize) {
  return shape.drop_back(chunkSize > 1 && !shape.empty());
}

static Rules offsetRules(Operation *op, TensorDescType type, Value offsets) {
  return Rules(op)
      .scattered(type, true)
      .sameShape("offsets", sizesOf(offsets),
                 withoutChunks(type.getShape(), type.getChunkSize()));
}

LogicalResult CreateScatterOp::verify() {
  return offsetRules(*this, getType(), getOffsets())
      .describes(getType(), getSource().getType());
}

LogicalResult MoveScatterOp::verify() {
  return offsetRules(*this, getType(), getOffsets());
}

template <typename Op>
static Rules scatterRules(Op op, bool isWrite) {
  auto type = dyn_cast<TensorDescType>(op.getBase().getType());
  Rules rules = Rules(op)
                    .hints(op, isWrite)
                    .require(!type != !op.getOffsets(),
                             "needs either a descriptor or offsets");
  return type ? rules.scattered(type, true) : rules;
}

LogicalResult PrefetchOp::verify() {
  return scatterRules(*this, false)
      .require(getBase().getType().isInteger() ==
                   getOffsetAlignByte().has_value(),
               "needs offset_align_byte with a pointer, and only then");
}

template <typename Op>
static Rules maskedRules(Op op, bool isWrite) {
  Type base = op.getBase().getType();
  Shape shape = sizesOf(op.getValue()), mask = sizesOf(op.getMask());
  int64_t chunk = chunkSizeOf(op);
  bool isOneChunk = shape.size() <= 1 && volume(shape) == chunk;
  Rules rules = scatterRules(op, isWrite)
                    .require(base.isInteger() ||
                                 mlir::getElementTypeOrSelf(base) ==
                                     mlir::getElementTypeOrSelf(op.getValue()),
                             "needs the element type of its memory");
  if (auto type = dyn_cast<TensorDescType>(base)) {
    rules.sameShape("a mask", mask, withoutChunks(type.getShape(), chunk));
    return isOneChunk ? rules.require(!type.getLayout(),
                                      "cannot have a layout at lane level")
                      : rules.sameShape("a value", shape, type.getShape());
  }
  if (shape.empty() || mask.empty())
    return rules.require(
        isOneChunk && mask.empty() &&
            (!op.getOffsets() || sizesOf(op.getOffsets()).empty()),
        "needs one chunk, one offset and one mask bit if one is a scalar");
  rules.require(chunk > 1 ? shape.size() > 1 || isOneChunk
                          : volume(shape) == volume(mask),
                "needs a chunk for each mask bit");
  return volume(mask) == 1
             ? rules
             : rules.sameShape("a mask", mask, withoutChunks(shape, chunk));
}

LogicalResult GatherOp::verify() { return maskedRules(*this, false); }
LogicalResult ScatterOp::verify() { return maskedRules(*this, true); }

//===----------------------------------------------------------------------===//
// Matrices in shared memory
//===----------------------------------------------------------------------===//

LogicalResult CreateMatrixOp::verify() {
  auto bitsOf = [](ShapedType type) {
    return type.getNumElements() * type.getElementTypeBitWidth();
  };
  MemRefType source = getSource().getType();
  return Rules(*this)
      .require(isInSharedMemory(source), "needs a source in shared memory")
      .require(source.getRank() == 1 || source.getRank() == 2,
               "needs a source of rank 1 or 2")
      .require(bitsOf(source) == bitsOf(getType()),
               "needs a matrix of as many bits as its source");
}

template <typename Op>
static Rules matrixRules(Op op) {
  MemDescType type = op.getMatrix().getType();
  Shape shape = sizesOf(op.getValue());
  Rules rules = Rules(op)
                    .require(shape.empty() || type.getRank() == 2,
                             "needs a matrix of rank 2")
                    .list("offsets", op.getConstOffsetsAttr(), op.getOffsets(),
                          type.getRank());
  if (shape.size() == 2)
    rules.require(llvm::all_of_zip(shape, type.getShape(), std::less_equal()),
                  "moves more than the matrix holds");
  if (!op.getSubgroupBlockIo())
    return rules;
  Ints block = type.getField("block"), strides = type.getField("stride");
  bool isColumnMajor = !strides.empty() && strides[0] == 1;
  if (shape.size() != 2)
    return rules.require(!shape.empty() && !block.empty() && !isColumnMajor,
                         "needs a vector and row-major blocks for "
                         "subgroup_block_io");
  Layout layout = op.getLayoutAttr();
  if (!layout || !layout.getRoot().getLaneData())
    return rules;
  Ints lanes = layout.project(layout.getRoot().getLaneLayout());
  return rules.require(
      lanes.size() == 2 && lanes == block && lanes[isColumnMajor] == 1 &&
          layout.project(layout.getRoot().getLaneData())[0] == 1,
      "needs lanes that cover one contiguous block for subgroup_block_io");
}

LogicalResult LoadMatrixOp::verify() { return matrixRules(*this); }
LogicalResult StoreMatrixOp::verify() { return matrixRules(*this); }

//===----------------------------------------------------------------------===//
// Computing
//===----------------------------------------------------------------------===//

LogicalResult DpasOp::verify() {
  Shape a = sizesOf(getLhs()), b = sizesOf(getRhs()), c = sizesOf(getResult());
  Rules rules =
      Rules(*this).require(!getAcc() || getAcc().getType() == getType(),
                           "needs an accumulator of the result's type");
  if (a.size() == 1 && b.size() == 1 && c.size() == 1)
    return rules.require(
        b[0] * getRhs().getType().getElementTypeBitWidth() % 32 == 0,
        "needs a lane's part of rhs to be a multiple of 32 bits");
  if (a.size() != 2 || b.size() == 1)
    return rules.require(false, "needs matrices, or else one lane's parts");
  return rules
      .require(a[1] == b[0] * volume(b.drop_front(2)),
               "needs as many rows of rhs as columns of lhs")
      .sameShape("a result", c, {a[0], b[1]});
}

LogicalResult ConvertLayoutOp::verify() {
  return Rules(*this)
      .require(getInputLayout().hasSubgroups() ==
                   getTargetLayout().hasSubgroups(),
               "needs sg_layout on both sides or on neither")
      .fits(getInputLayout(), sizesOf(getSource()))
      .fits(getTargetLayout(), sizesOf(getSource()));
}

} // namespace lockstep::xegpu
