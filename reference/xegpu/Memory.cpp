// Where the elements of each memory op lie.
//
// A descriptor is a tuple of a view and a tensor of offsets: one for each
// dimension of the view, or one for each chunk. A matrix is a tuple of a view.

#include "reference/xegpu/Memory.h"

#include "reference/base/Combine.h"
#include "reference/xegpu/Window.h"

#include <numeric>

namespace lockstep::xegpu {

static constexpr Reading zerosOutside{
    "what a block load reads outside its array is unspecified"};
static constexpr Reading checkedRows{
    "a block of rank 1 is checked against its array's bounds too", true};
static constexpr Reading transposingLoads{
    "`transpose` on a load has a meaning only at lane level"};

static Datum describe(Step &step, const MemRef &view, IndexRef offsets) {
  return Datum::tuple(
      {view, Tensor(Term::index(std::ssize(offsets)),
                    mlir::IndexType::get(step.op()->getContext()),
                    std::vector<Scalar>(offsets.begin(), offsets.end()))});
}

/// What a memref or a pointer gives access to, as elements of `type`.
static MemRef viewOf(Step &step, Value base, Type type) {
  if (step[base].isMemRef())
    return step[base].memref();
  std::vector<SharedMemory> &shared = Workgroup::of(step).shared;
  int64_t pointer = toInt(step.index(base), "a pointer");
  size_t number = (pointer >> pointerBits) - 1;
  int64_t bit = (pointer & llvm::maskTrailingOnes<uint64_t>(pointerBits)) * 8;
  if (number >= shared.size() || bit % bitsOf(type) != 0)
    throw Halt(Halt::Cause::Unsupported,
               "only aligned pointers that the kernel takes from a memref are "
               "supported",
               step.op());
  return {shared[number].view.buffer, Term::index(bit / bitsOf(type))};
}

/// The offsets of a descriptor, with `more` added to the last of them.
static Index offsetsOf(const Datum &descriptor, IndexRef more) {
  Index offsets(llvm::map_range(descriptor.parts()[1].tensor().elements(),
                                std::mem_fn(&Scalar::value)));
  for (auto [offset, added] :
       llvm::zip(MutableArrayRef(offsets).take_back(more.size()), more))
    offset = offset + added;
  return offsets;
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

static void createBlock(CreateBlockOp op, Step &step) {
  MemRef view = viewOf(step, op.getSource(), op.getType().getElementType());
  if (auto sizes = mixed(op.getConstShapeAttr(), op.getShape()); !sizes.empty())
    view.sizes = step.indices(sizes);
  if (auto strides = mixed(op.getConstStridesAttr(), op.getStrides());
      !strides.empty())
    view.strides = step.indices(strides);
  Index offsets = step.indices(offsetsOf(op));
  offsets.resize(view.sizes.size(), Term::index(0));
  // Tests learn little from an array of dynamic size that cannot fill a tile.
  if (step.machine.options.isShapesOnly)
    for (auto [size, wanted] :
         llvm::zip(llvm::reverse(view.sizes), llvm::reverse(sizesOf(op))))
      if (size.is(Prim::Read))
        step.require(!less(size, wanted), "has a tile larger than its array");
  step.yield(describe(step, view, offsets));
}

static void moveBlock(MoveBlockOp op, Step &step) {
  const Datum &descriptor = step.operand(0);
  step.yield(describe(step, descriptor.parts()[0].memref(),
                      offsetsOf(descriptor, step.indices(offsetsOf(op)))));
}

/// An array of tiles has a first dimension that goes along the last one.
static Window blockWindow(Step &step, Value descriptor,
                          ArrayRef<OpFoldResult> added) {
  auto type = cast<TensorDescType>(descriptor.getType());
  const MemRef &view = step[descriptor].parts()[0].memref();
  Index origin = offsetsOf(step[descriptor], step.indices(added));
  Ints shape(type.getShape()), extent(origin.size(), 1);
  llvm::copy(shape, extent.end() - shape.size());
  if (type.getArrayLength() > 1) {
    extent.back() *= type.getArrayLength();
    shape.insert(shape.begin(), type.getArrayLength());
  }

  // The corners of the part that lies within the array.
  Index low, high;
  Term isInside = Term::boolean(true), overlaps = isInside;
  for (auto [start, length, size] : llvm::zip(origin, extent, view.sizes)) {
    Term last = start + Term::index(length - 1);
    low.push_back(apply(Prim::SMax, start, Term::index(0)));
    high.push_back(apply(Prim::SMin, last, size - Term::index(1)));
    isInside &= below(start, size) & below(last, size);
    overlaps &= !less(high.back(), low.back());
  }
  if (!isInside.isTrue() &&
      !(type.checksBoundary() &&
        (type.getRank() > 1 || step.machine.takesAlternative(checkedRows))))
    step.require(isInside, "reaches out of bounds");
  for (Term stride : view.strides)
    step.require(!less(stride, 0), "has a negative stride");
  for (IndexRef corner : {low, high})
    requireWithin(step, *view.buffer, type.getElementType(),
                  view.addressOf(corner), overlaps);

  return {view.buffer, type.getElementType(), shape,
          [=, first = toInt(view.offset, "an address"),
           origin = toInts(origin, "an address"), sizes = toInts(view.sizes),
           strides = toInts(view.strides)](ArrayRef<int64_t> position) {
            // Unsigned, as an offset may be anything.
            uint64_t address = first, isEnabled = true;
            for (int64_t d : llvm::seq(std::ssize(origin))) {
              uint64_t index = origin[d];
              if (int64_t back = std::ssize(origin) - d; back <= type.getRank())
                index += position.end()[-back];
              if (d + 1 == std::ssize(origin) && type.getArrayLength() > 1)
                index += position[0] * shape.back();
              isEnabled &= index < static_cast<uint64_t>(sizes[d]);
              address += index * strides[d];
            }
            return Slot{static_cast<int64_t>(address),
                        Term::boolean(isEnabled)};
          },
          accessLayout(step.op())};
}

template <typename Op>
static Window blockWindow(Op op, Step &step) {
  TensorDescType type = op.getDescriptor().getType();
  if (volume(sizesOf(op.getValue())) <
      type.getNumElements() * type.getArrayLength())
    throw atLaneLevel(op);
  return blockWindow(step, op.getDescriptor(), offsetsOf(op));
}

static void loadBlock(LoadBlockOp op, Step &step) {
  Window window = blockWindow(op, step);
  Scalar outside = Term::of(sortOf(window.elementType), 0);
  outside.unspecified =
      Term::boolean(step.machine.takesAlternative(zerosOutside));
  Tensor tile = window.read(step, outside);
  if (!rearranges(op))
    return step.yield(tile);

  Index shape = toIndex(sizesOf(op));
  bool isTransposed = op.getTranspose() && op.getTranspose()->front() == 1;
  if (isTransposed && window.layout &&
      step.machine.takesAlternative(transposingLoads))
    return step.yield(step.machine.unspecified(shape, window.elementType));
  step.yield(shape, [=](IndexRef position) {
    Index from(position);
    if (from.size() > tile.shape().size()) {
      Term inGroup = from.pop_back_val();
      from.end()[-2] = from.end()[-2] * shape.back() + inGroup;
    }
    if (isTransposed)
      std::swap(from.end()[-2], from.back());
    return tile.at(from);
  });
}

//===----------------------------------------------------------------------===//
// Scattered chunks
//===----------------------------------------------------------------------===//

static std::vector<Scalar> elementsOf(const Datum &datum) {
  return datum.isScalar() ? std::vector{datum.scalar()}
                          : datum.tensor().elements();
}

static void createScatter(CreateScatterOp op, Step &step) {
  step.yield(
      Datum::tuple({viewOf(step, op.getSource(), op.getType().getElementType()),
                    step[op.getOffsets()]}));
}

static void moveScatter(MoveScatterOp op, Step &step) {
  ArrayRef<Datum> parts = step.operand(0).parts();
  step.yield(Datum::tuple(
      {parts[0],
       step.machine.tabulate(
           parts[1].shape(), parts[1].tensor().elementType(),
           [old = parts[1], more = step[op.getOffsets()]](IndexRef position) {
             return combine(Prim::Add, old.at(position), more.at(position));
           })}));
}

/// Offsets count from the first element of the view, whatever its stride.
static Window scatterWindow(Step &step, const MemRef &view,
                            const Datum &offsets, Value mask, Value value,
                            int64_t chunkSize) {
  Type type = mlir::getElementTypeOrSelf(value);
  std::vector<Scalar> starts = elementsOf(offsets),
                      bits = elementsOf(step[mask]);
  Ints shape(sizesOf(value));
  if (volume(shape) < std::ssize(starts) * chunkSize && shape.size() <= 1 &&
      step[step.op()->getOperand(isa<ScatterOp>(step.op()))].isTuple())
    throw atLaneLevel(step.op());
  if (starts.size() != bits.size() ||
      volume(shape) != std::ssize(starts) * chunkSize)
    throw Halt(Halt::Cause::BrokenRule,
               "needs an offset and a mask bit for each chunk", step.op());

  auto chunks = std::make_shared<std::vector<Slot>>();
  for (auto [start, bit] : llvm::zip(starts, bits)) {
    Term isEnabled = step.machine.rely(bit, step.op());
    if (isEnabled.isFalse()) {
      chunks->push_back({0, isEnabled});
      continue;
    }
    // The offset of a chunk that is masked off may be anything.
    Scalar used = start;
    used.poison &= isEnabled;
    used.unspecified &= isEnabled;
    Term address = view.offset + step.machine.rely(used, step.op());
    for (int64_t end : {int64_t{0}, chunkSize - 1})
      requireWithin(step, *view.buffer, type, address + Term::index(end),
                    isEnabled);
    chunks->push_back({toInt(address, "an address"), isEnabled});
  }
  return {view.buffer, type, shape,
          [=](ArrayRef<int64_t> position) {
            int64_t element = linearize(position, shape);
            Slot slot = (*chunks)[element / chunkSize];
            slot.address += element % chunkSize;
            return slot;
          },
          accessLayout(step.op())};
}

template <typename Op>
static Window scatterWindow(Op op, Step &step) {
  const Datum &base = step[op.getBase()];
  return scatterWindow(step,
                       base.isTuple()
                           ? base.parts()[0].memref()
                           : viewOf(step, op.getBase(),
                                    mlir::getElementTypeOrSelf(op.getValue())),
                       base.isTuple() ? base.parts()[1] : step[op.getOffsets()],
                       op.getMask(), op.getValue(), chunkSizeOf(op));
}

static Prim primOf(arith::AtomicRMWKind kind) {
  using enum arith::AtomicRMWKind;
  // clang-format off
  switch (kind) {
  case addf:     return Prim::FAdd;
  case addi:     return Prim::Add;
  case andi:     return Prim::And;
  case maximumf: return Prim::FMaximum;
  case maxnumf:  return Prim::FMaxNum;
  case maxs:     return Prim::SMax;
  case maxu:     return Prim::UMax;
  case minimumf: return Prim::FMinimum;
  case minnumf:  return Prim::FMinNum;
  case mins:     return Prim::SMin;
  case minu:     return Prim::UMin;
  case mulf:     return Prim::FMul;
  case muli:     return Prim::Mul;
  case ori:      return Prim::Or;
  case xori:     return Prim::Xor;
  case assign:   break;
  }
  // clang-format on
  llvm_unreachable("assign combines nothing");
}

static void atomic(AtomicOp op, Step &step) {
  TensorDescType type = op.getDescriptor().getType();
  bool assigns = op.getKind() == arith::AtomicRMWKind::assign;
  if (!assigns && isa<FloatType>(type.getElementType()) !=
                      stringifyEnum(op.getKind()).ends_with("f"))
    throw Halt(Halt::Cause::BrokenRule, "has a kind for another element type",
               op);
  if (!type.isScattered())
    throw Halt(Halt::Cause::Unsupported,
               "an atomic on a block descriptor is not supported", op);
  ArrayRef<Datum> parts = step[op.getDescriptor()].parts();
  step.yield(scatterWindow(step, parts[0].memref(), parts[1], op.getMask(),
                           op.getValue(), type.getChunkSize())
                 .modify(step, step[op.getValue()].tensor(),
                         [&](const Scalar &old, const Scalar &operand) {
                           return assigns ? operand
                                          : step.machine.reduced(
                                                combine(primOf(op.getKind()),
                                                        old, operand));
                         }));
}

//===----------------------------------------------------------------------===//
// Matrices in shared memory
//===----------------------------------------------------------------------===//

static void createMatrix(CreateMatrixOp op, Step &step) {
  MemRef view = step.operand(0).memref();
  int64_t bit = toInt(view.offset, "an address") *
                bitsOf(op.getSource().getType().getElementType()),
          width = bitsOf(op.getType().getElementType());
  step.require(Term::boolean(bit % width == 0), "is not aligned");
  view.offset = Term::index(bit / width);
  step.yield(Datum::tuple({view}));
}

/// Blocks are contiguous. The strides say only whether the blocks, and the
/// elements in each, go by rows or by columns.
static int64_t addressIn(MemDescType type, Ints strides, const Ints &block,
                         Ints position) {
  Ints shape(type.getShape());
  if (block.empty())
    return strides.empty()
               ? linearize(position, shape)
               : std::inner_product(position.begin(), position.end(),
                                    strides.begin(), int64_t{0});
  Ints order = llvm::to_vector<6>(llvm::seq(type.getRank()));
  if (!strides.empty())
    std::ranges::sort(order, {},
                      [&](int64_t d) { return std::pair(-strides[d], d); });
  int64_t outer = 0, inner = 0;
  for (int64_t d : order) {
    outer = outer * (shape[d] / block[d]) + position[d] / block[d];
    inner = inner * block[d] + position[d] % block[d];
  }
  return outer * volume(block) + inner;
}

template <typename Op>
static Window matrixWindow(Op op, Step &step) {
  MemDescType type = op.getMatrix().getType();
  const MemRef &view = step[op.getMatrix()].parts()[0].memref();
  Ints shape(sizesOf(op.getValue())), block = type.getField("block");
  if (op.getSubgroupBlockIo() && shape.size() == 1)
    throw atLaneLevel(op);
  if (std::ssize(shape) > type.getRank() ||
      (!block.empty() &&
       !llvm::all_of_zip(type.getShape(), block, std::not_fn(std::modulus()))))
    throw Halt(Halt::Cause::BrokenRule,
               "needs a value of no higher rank than its matrix, and blocks "
               "that divide that",
               op);
  Index origin = step.indices(offsetsOf(op));
  origin.resize(type.getRank(), Term::index(0));
  Index last = origin;
  for (auto [index, size] :
       llvm::zip(llvm::reverse(last), llvm::reverse(shape)))
    index = index + Term::index(size - 1);
  for (IndexRef corner : {origin, last})
    step.require(contains(toIndex(type.getShape()), corner),
                 "reaches out of bounds");

  auto slotOf =
      [=, first = view.offset.toInt(), strides = type.getField("stride"),
       origin = toInts(origin, "an address")](ArrayRef<int64_t> within) {
        Ints position = origin;
        for (auto [index, more] :
             llvm::zip(llvm::reverse(position), llvm::reverse(within)))
          index += more;
        return Slot{first + addressIn(type, strides, block, position)};
      };
  Ints corner(llvm::map_range(shape, [](int64_t size) { return size - 1; }));
  requireWithin(step, *view.buffer, type.getElementType(),
                Term::index(slotOf(corner).address));
  return {view.buffer, type.getElementType(), shape, slotOf, accessLayout(op)};
}

//===----------------------------------------------------------------------===//
// The table
//===----------------------------------------------------------------------===//

template <typename Op, Window (*windowOf)(Op, Step &)>
static void load(Op op, Step &step) {
  Window window = windowOf(op, step);
  Tensor value = window.read(step, Scalar::poisonOf(window.elementType));
  step.yield(window.shape.empty() ? Datum(value.at({})) : value);
}

template <typename Op, Window (*windowOf)(Op, Step &)>
static void store(Op op, Step &step) {
  Window window = windowOf(op, step);
  const Datum &value = step[op.getValue()];
  window.write(step, value.isTensor() ? value.tensor()
                                      : Tensor({}, window.elementType,
                                               std::vector{value.scalar()}));
}

void defineMemoryOps(Meanings &meanings) {
  meanings.define(createBlock);
  meanings.define(moveBlock);
  meanings.define(loadBlock);
  meanings.define(store<StoreBlockOp, blockWindow>);
  meanings.define(createScatter);
  meanings.define(moveScatter);
  meanings.define(load<GatherOp, scatterWindow>);
  meanings.define(store<ScatterOp, scatterWindow>);
  meanings.define(atomic);
  meanings.define(createMatrix);
  meanings.define(load<LoadMatrixOp, matrixWindow>);
  meanings.define(store<StoreMatrixOp, matrixWindow>);
}

} // namespace lockstep::xegpu
