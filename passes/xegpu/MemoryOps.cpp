// Distributing the ops that describe, load and store memory.

#include "passes/xegpu/Distributor.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace lockstep::xegpu {

namespace vector = mlir::vector;

/// A copy of `op` that works on the tile at `origin`. `leading` are its
/// operands but for the offsets.
template <typename Op>
static Op accessTile(Distributor &d, Op op, ValueRange leading,
                     const Origin &origin, ArrayRef<int64_t> shape) {
  SmallVector<OpFoldResult> offsets = offsetsOf(op);
  offsets.resize(std::max(offsets.size(), origin.size()));
  for (OpFoldResult &offset : offsets)
    if (auto value = dyn_cast_if_present<Value>(offset))
      offset = d.fetchWhole(value);
  for (auto [offset, start] :
       llvm::zip(llvm::reverse(offsets), llvm::reverse(origin)))
    offset = d.index(start, offset);
  auto [numbers, values] = mlir::decomposeMixedValues(offsets);
  auto tile = cast<Op>(d.copy(leading, shape));
  tile.getOffsetsMutable().assign(values);
  tile.setConstOffsets(numbers);
  return tile;
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

/// The tiles of a descriptor depend on who uses it, not on who made it.
static void describeBlock(Distributor &d, Operation *op) {
  Value result = op->getResult(0);
  Tiling tiling =
      Tiling::whole(d.statedTiling(result).tileShape, op->getContext());
  auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return d.held(operand).tiles[0];
  });
  d.bind(result, {tiling, d.copy(operands, tiling.tileShape)->getResults()});
}

/// Visits the tiles of `op`'s descriptor, with their numbers in its array. The
/// tiles of an array that is cut are accessed one by one.
template <typename Op>
static void forEachBlock(
    Distributor &d, Op op,
    function_ref<void(const Origin &, const Origin &, std::optional<int64_t>)>
        visit) {
  TensorDescType type = op.getDescriptor().getType();
  bool isCutArray = type.getArrayLength() > 1 && !d.isWhole(op.getDescriptor());
  for (int64_t number : llvm::seq(isCutArray ? type.getArrayLength() : 1))
    for (const Origin &origin : d.statedTiling(op.getDescriptor()).origins) {
      Origin moved = origin;
      moved.back() = moved.back() + number * type.getShape().back();
      visit(origin, moved, isCutArray ? std::optional(number) : std::nullopt);
    }
}

static void loadBlock(Distributor &d, LoadBlockOp op) {
  const Held &descriptor = d.held(op.getDescriptor());
  int64_t length = op.getDescriptor().getType().getArrayLength();
  bool isPacked =
      sizesOf(op).size() > sizesOf(op.getDescriptor()).size() + (length > 1);
  // From the descriptor's dimensions to the value's.
  auto rearrange = [&](auto entries, auto divide, auto group) {
    if (op.getTranspose())
      mlir::applyPermutationToVector(entries, *op.getTranspose());
    if (isPacked) {
      entries[0] = divide(entries[0]);
      entries.push_back(group);
    }
    return entries;
  };
  int64_t group = sizesOf(op).back();
  Ints shape = rearrange(
      descriptor.tiling.tileShape,
      [&](int64_t rows) {
        if (rows % group != 0)
          d.refuse("has a layout that cuts its groups of packed rows");
        return rows / group;
      },
      group);

  Held loaded{{shape}};
  if (length > 1)
    loaded.tiling.tileShape.insert(loaded.tiling.tileShape.begin(),
                                   d.isWhole(op.getDescriptor()) ? length : 1);
  forEachBlock(
      d, op,
      [&](const Origin &origin, const Origin &moved,
          std::optional<int64_t> number) {
        Value tile = accessTile(d, op, descriptor.tiles, moved,
                                number ? shape : loaded.tiling.tileShape);
        Origin &place = loaded.tiling.origins.emplace_back(rearrange(
            origin, [&](AffineExpr row) { return row.floorDiv(group); },
            d.builder.getAffineConstantExpr(0)));
        if (length > 1)
          place.insert(place.begin(),
                       d.builder.getAffineConstantExpr(number.value_or(0)));
        loaded.tiles.push_back(d.builder.createOrFold<vector::ShapeCastOp>(
            cast<VectorType>(tileType(tile.getType(), loaded.tiling.tileShape)),
            tile));
      });
  d.bind(op, std::move(loaded));
}

static void prefetchBlock(Distributor &d, PrefetchBlockOp op) {
  forEachBlock(
      d, op, [&](const Origin &, const Origin &moved, std::optional<int64_t>) {
        accessTile(d, op, d.held(op.getDescriptor()).tiles, moved, {});
      });
}

/// `memory` is a block descriptor or a matrix.
template <typename Op>
static void storeTiles(Distributor &d, Op op, Value memory) {
  Tiling tiling = d.tiling(accessLayout(op), sizesOf(op.getValue()));
  for (const Origin &origin : tiling.origins)
    accessTile(d, op,
               {d.fetch(op.getValue(), origin, tiling.tileShape),
                d.held(memory).tiles[0]},
               origin, {});
}

static void loadMatrix(Distributor &d, LoadMatrixOp op) {
  Tiling tiling = d.statedTiling(op);
  d.define(op, tiling, [&](const Origin &origin) {
    return accessTile(d, op, d.held(op.getMatrix()).tiles, origin,
                      tiling.tileShape);
  });
}

//===----------------------------------------------------------------------===//
// Scattered chunks
//===----------------------------------------------------------------------===//

/// One op for each tile. Offsets and masks lack the dimension of the chunks.
static void scatterTiles(Distributor &d, Layout layout, ArrayRef<int64_t> shape,
                         int64_t chunkSize) {
  Tiling tiling = d.tiling(layout, shape);
  if (chunkSize > 1 && tiling.tileShape.back() != shape.back())
    d.refuse("has a layout that cuts its chunks");
  if (isa<AtomicOp>(d.op) && volume(tiling.tileShape) *
                                     std::ssize(tiling.origins) *
                                     std::ssize(d.ids) !=
                                 volume(shape))
    d.refuse("would be repeated by the subgroups that share a tile");
  Held made{tiling};
  for (const Origin &origin : tiling.origins) {
    auto operands =
        llvm::map_to_vector(d.op->getOperands(), [&](Value operand) {
          size_t rank = sizesOf(operand).size();
          if (sizesOf(operand) != shape.take_front(rank))
            d.refuse("has operands of different shapes");
          return d.fetch(operand, Origin(ArrayRef(origin).take_front(rank)),
                         ArrayRef(tiling.tileShape).take_front(rank));
        });
    llvm::append_range(made.tiles,
                       d.copy(operands, tiling.tileShape)->getResults());
  }
  if (d.op->getNumResults() > 0)
    d.bind(d.op->getResult(0), std::move(made));
}

bool distributeMemoryOp(Distributor &d) {
  Layout layout = isa<CreateBlockOp, CreateScatterOp>(d.op)
                      ? statedLayout(d.op->getResult(0))
                      : accessLayout(d.op);
  if (!hasSubgroups(layout))
    return false;
  bool isKnown = true;
  llvm::TypeSwitch<Operation *>(d.op)
      .Case<CreateBlockOp, MoveBlockOp>([&](auto op) { describeBlock(d, op); })
      .Case([&](LoadBlockOp op) { loadBlock(d, op); })
      .Case([&](PrefetchBlockOp op) { prefetchBlock(d, op); })
      .Case([&](StoreBlockOp op) { storeTiles(d, op, op.getDescriptor()); })
      .Case([&](StoreMatrixOp op) { storeTiles(d, op, op.getMatrix()); })
      .Case([&](LoadMatrixOp op) { loadMatrix(d, op); })
      .Case<CreateScatterOp, MoveScatterOp>([&](auto op) {
        scatterTiles(d, layout, sizesOf(op), op.getType().getChunkSize());
      })
      .Case<GatherOp, ScatterOp>([&](auto op) {
        scatterTiles(d, layout, sizesOf(op.getValue()), chunkSizeOf(op));
      })
      .Case([&](PrefetchOp op) {
        scatterTiles(d, layout, sizesOf(op->getOperands().back()), 1);
      })
      .Case([&](AtomicOp op) {
        if (!op.getDescriptor().getType().isScattered())
          d.refuse("is distributed only on a scattered descriptor");
        scatterTiles(d, layout, sizesOf(op), 1);
      })
      .Default([&](Operation *) { isKnown = false; });
  return isKnown;
}

} // namespace lockstep::xegpu
