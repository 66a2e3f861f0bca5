#include "reference/Meanings.h"
#include "reference/base/Slices.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace lockstep {

template <typename Op>
static void allocate(Op op, Step &step) {
  MemRefType type = op.getType();
  if (!op.getSymbolOperands().empty())
    throw Halt(Halt::Cause::Unsupported,
               "allocating with a dynamic layout is not supported", op);
  step.yield(
      step.machine.allocate(type, step.sizes(type, op.getDynamicSizes())));
}

static void deallocate(memref::DeallocOp, Step &step) {
  requireLive(step, step.operand(0));
  step.operand(0).memref().buffer->isFreed |= step.machine.guard();
}

/// A global that can be written is an input and an output that we do not model.
static void getGlobal(memref::GetGlobalOp op, Step &step) {
  auto global = mlir::SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
      op, op.getNameAttr());
  mlir::ElementsAttr contents = global.getConstantInitValue();
  if (!contents)
    throw Halt(Halt::Cause::Unsupported, "only constant globals are supported",
               op);
  step.yield(step.machine.allocate(op.getType(), Tensor::of(contents)));
}

static void load(memref::LoadOp op, Step &step) {
  step.yield(loadElement(step, step[op.getMemRef()],
                         step.indices(ValueRange(op.getIndices()))));
}

static void store(memref::StoreOp op, Step &step) {
  storeElement(step, step[op.getMemRef()].memref(),
               step.indices(ValueRange(op.getIndices())),
               step[op.getValue()].scalar());
}

static void copy(memref::CopyOp op, Step &step) {
  const Datum &source = step[op.getSource()], &target = step[op.getTarget()];
  requireLive(step, source);
  requireLive(step, target);
  step.require(same(source.shape(), target.shape()),
               "copies between different shapes");
  if (!step.machine.options.isShapesOnly)
    target.memref().assign(source.memref().snapshot(), step.machine.guard());
}

/// An offset or a stride that no element needs becomes what the type says.
static void castView(memref::CastOp op, Step &step) {
  MemRef view = step.operand(0).memref();
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (auto type = dyn_cast<MemRefType>(op.getType());
      type && succeeded(type.getStridesAndOffset(strides, offset))) {
    auto adopt = [](int64_t stated, Term &actual) {
      return ShapedType::isDynamic(stated)
                 ? Term::boolean(true)
                 : same(std::exchange(actual, Term::index(stated)), stated);
    };
    Term fits = adopt(offset, view.offset);
    for (auto [stated, actual, size] :
         llvm::zip(strides, view.strides, view.sizes))
      fits &= adopt(stated, actual) | less(size, 2);
    step.require(fits | same(volume(view.sizes), 0),
                 "claims a layout that the buffer does not have");
  }
  step.yield(view);
}

/// MLIR goes by strides, and where those are dynamic it may pick dimensions
/// that do not leave the result's shape.
static llvm::SmallBitVector droppedBy(memref::SubViewOp op) {
  llvm::SmallBitVector dropped = op.getDroppedDims();
  ArrayRef<int64_t> sizes = op.getStaticSizes(),
                    shape = op.getType().getShape();
  Ints left;
  for (auto [d, size] : llvm::enumerate(sizes))
    if (!dropped[d])
      left.push_back(size);
  if (auto byShape = mlir::computeRankReductionMask(sizes, shape);
      byShape && !llvm::equal(left, shape))
    for (unsigned d : llvm::seq<unsigned>(sizes.size()))
      dropped[d] = byShape->contains(d);
  return dropped;
}

static void subview(memref::SubViewOp op, Step &step) {
  const MemRef &whole = step[op.getSource()].memref();
  Slice slice(step, op, whole.sizes, droppedBy(op));
  Index strides;
  for (auto [outer, inner] : llvm::zip(whole.strides, slice.strides))
    strides.push_back(outer * inner);
  step.yield(MemRef{whole.buffer, whole.addressOf(slice.offsets), slice.shape(),
                    slice.kept(strides)});
}

static void reinterpretCast(memref::ReinterpretCastOp op, Step &step) {
  MemRef view{
      step[op.getSource()].memref().buffer, step.index(op.getMixedOffsets()[0]),
      step.indices(op.getMixedSizes()), step.indices(op.getMixedStrides())};
  Index last(llvm::map_range(view.sizes,
                             [](Term size) { return size - Term::index(1); }));
  Term size = view.buffer->size();
  // Even an empty allocation has a base.
  Term isBase = Term::boolean(view.sizes.empty()) & same(view.offset, 0);
  step.require(
      isBase | same(volume(view.sizes), 0) |
          (below(view.offset, size) & below(view.addressOf(last), size)),
      "reaches beyond its allocation");
  step.yield(view);
}

static void extractMetadata(memref::ExtractStridedMetadataOp, Step &step) {
  const MemRef &view = step.operand(0).memref();
  step.yield(MemRef{view.buffer, Term::index(0)});
  step.yield(view.offset);
  for (Term number : llvm::concat<const Term>(view.sizes, view.strides))
    step.yield(number);
}

static void collapseView(memref::CollapseShapeOp op, Step &step) {
  const MemRef &source = step[op.getSrc()].memref();
  auto groups = op.getReassociationIndices();
  MemRef view{source.buffer, source.offset,
              collapsedShape(source.sizes, groups)};
  for (ArrayRef<int64_t> group : groups) {
    // The stride of a dimension of size 1 says nothing.
    Term stride = source.strides[group.back()], span = Term::index(1);
    for (int64_t d : llvm::reverse(group)) {
      Term isUnit = same(source.sizes[d], 1);
      stride = select(same(span, 1) & !isUnit, source.strides[d], stride);
      step.require(isUnit | same(source.strides[d], stride * span) |
                       same(volume(view.sizes), 0),
                   "collapses dimensions that are not contiguous");
      span = span * source.sizes[d];
    }
    view.strides.push_back(stride);
  }
  step.yield(view);
}

static void expandView(memref::ExpandShapeOp op, Step &step) {
  const MemRef &source = step[op.getSrc()].memref();
  MemRef view{source.buffer, source.offset, expandedShape(op, step)};
  for (auto [group, stride] :
       llvm::zip(op.getReassociationIndices(), source.strides))
    for (Term inner : MemRef::rowMajorStrides(groupOf(view.sizes, group)))
      view.strides.push_back(inner * stride);
  view.strides.resize(view.sizes.size(), Term::index(1));
  step.yield(view);
}

static void transposeView(memref::TransposeOp op, Step &step) {
  const MemRef &source = step[op.getIn()].memref();
  step.yield(MemRef{source.buffer, source.offset,
                    evaluate(op.getPermutation(), source.sizes),
                    evaluate(op.getPermutation(), source.strides)});
}

/// Bytes that were allocated for one view are taken to have its type.
static Action prepareView(Operation *op, Program &) {
  Operation *allocation = op->getOperand(0).getDefiningOp();
  if (!llvm::isa_and_present<memref::AllocOp, memref::AllocaOp>(allocation) ||
      allocation->getBlock() != op->getBlock() ||
      llvm::any_of(allocation->getUsers(), [&](Operation *user) {
        return user != op && !isa<memref::DeallocOp>(user);
      }))
    throw Halt(Halt::Cause::Unsupported,
               "a view of bytes that have another use is not supported", op);
  return {[view = cast<memref::ViewOp>(op)](Step &step) mutable {
    std::shared_ptr<Buffer> buffer = step.operand(0).memref().buffer;
    Type element = view.getType().getElementType();
    Index sizes = step.sizes(view.getType(), view.getSizes());
    Term shift = step.index(view.getByteShift()),
         width = Term::index(llvm::divideCeil(sortOf(element).width(), 8)
                             << isa<ComplexType>(element));
    step.require(!less(shift, 0) &
                     !less(buffer->size(), shift + volume(sizes) * width),
                 "reaches beyond its allocation");
    buffer->replace(step.machine.unspecified(volume(sizes), element));
    step.yield(
        MemRef{buffer, Term::index(0), sizes, MemRef::rowMajorStrides(sizes)});
  }};
}

void defineMemRef(Meanings &meanings) {
  meanings.define(allocate<memref::AllocOp>);
  meanings.define(allocate<memref::AllocaOp>);
  meanings.define(deallocate);
  meanings.define(getGlobal);
  meanings.define(load);
  meanings.define(store);
  meanings.define(copy);
  meanings.define(castView);
  meanings.define(subview);
  meanings.define(reinterpretCast);
  meanings.define(extractMetadata);
  meanings.define(collapseView);
  meanings.define(expandView);
  meanings.define(transposeView);
  meanings.definePrepared("memref.view", prepareView);
  meanings.define(+[](memref::DimOp, Step &step) { yieldDimension(step); });
  meanings.define(+[](memref::AssumeAlignmentOp, Step &step) {
    step.yield(step.operand(0));
  });
}

} // namespace lockstep
