// Resharding drops halos, makes the uneven dimensions whole, follows the
// planner, cuts the uneven dimensions anew and fills halos.

#include "passes/shard/Reshard.h"

#include "passes/shard/Planner.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace lockstep::shard {

namespace {
class Resharder {
public:
  Resharder(DeviceBuilder &builder, RankedTensorType global, Part from)
      : builder(builder), global(global), local(from.local),
        current(std::move(from.sharding)) {}

  Value run(const Sharding &to);

private:
  OpFoldResult localSize(unsigned d) {
    return tensor::getMixedSize(builder, builder.getLoc(), local, d);
  }

  void dropHalos();
  void finishReduction();
  void makeWhole(unsigned d);
  void follow(const Move &move, Reduction reduction);
  void addHalos(const Sharding &to);

  DeviceBuilder &builder;
  RankedTensorType global;
  Value local;
  Sharding current;
};
} // namespace

void Resharder::dropHalos() {
  for (auto [d, cut] : llvm::enumerate(current.cuts))
    if (cut.hasHalo()) {
      OpFoldResult core =
          builder.add(localSize(d), builder.getIndexAttr(-cut.low - cut.high));
      local = builder.slice(local, d, {builder.getIndexAttr(cut.low), core});
      cut = cut.withoutHalo();
    }
}

void Resharder::finishReduction() {
  if (current.isPartial())
    local = builder.allReduce(local, std::exchange(current.partialAxes, {}),
                              current.reduction);
}

/// all_gather needs pieces of one size. Instead each device writes its piece
/// into a tensor of zeros, and those are added up.
void Resharder::makeWhole(unsigned d) {
  finishReduction();
  Cut cut = std::exchange(current.cuts[d], {});
  OpFoldResult size = builder.wholeSize(global, d, local, cut);
  Value zeros = builder.resized(local, d, size, Reduction::sum);
  local = builder.allReduce(
      builder.insert(local, zeros, d, builder.pieceOf(size, cut).start),
      cut.axes, Reduction::sum);
}

void Resharder::follow(const Move &move, Reduction reduction) {
  Attribute from = builder.getIndexAttr(move.from),
            to = builder.getIndexAttr(move.to);
  auto emit = [&](StringRef name, ArrayRef<mlir::NamedAttribute> attributes) {
    local = builder.collective(name, local, move.axes, attributes);
  };
  switch (move.kind) {
  case Move::Kind::AllGather:
    return emit("shard.all_gather", {{"gather_axis", from}});
  case Move::Kind::AllSlice:
    return emit("shard.all_slice", {{"slice_axis", to}});
  case Move::Kind::AllToAll:
    return emit("shard.all_to_all",
                {{"split_axis", to}, {"concat_axis", from}});
  case Move::Kind::ReduceScatter:
    return emit("shard.reduce_scatter",
                {{"reduction", builder.getAttr<ReductionAttr>(reduction)},
                 {"scatter_axis", to}});
  case Move::Kind::AllReduce:
    local = builder.allReduce(local, move.axes, reduction);
    return;
  case Move::Kind::MakePartial:
    local = builder.makePartial(local, move.axes, reduction);
  }
}

void Resharder::addHalos(const Sharding &to) {
  SmallVector<mlir::DenseI16ArrayAttr> axes;
  Ints halos;
  for (auto [d, cut] : llvm::enumerate(to.cuts)) {
    axes.push_back(builder.getDenseI16ArrayAttr(cut.axes));
    if (cut.isSplit())
      halos.append({cut.low, cut.high});
    if (cut.hasHalo()) {
      OpFoldResult size =
          builder.add(localSize(d), builder.getIndexAttr(cut.low + cut.high));
      local =
          builder.insert(local, builder.resized(local, d, size, std::nullopt),
                         d, builder.getIndexAttr(cut.low));
    }
  }
  if (llvm::any_of(to.cuts, std::mem_fn(&Cut::hasHalo)))
    local = UpdateHaloOp::create(builder, local, builder.grid.getSymName(),
                                 builder.getAttr<SplitAxesAttr>(axes),
                                 ValueRange(), halos);
}

Value Resharder::run(const Sharding &to) {
  dropHalos();
  if (current.reduction != to.reduction && to.isPartial())
    finishReduction();
  Sharding planned = to;
  SmallVector<unsigned> cutLater;
  for (auto [d, cut] : llvm::enumerate(planned.cuts)) {
    cut = cut.withoutHalo();
    if (cut == current.cuts[d])
      continue;
    if (!isEven(global.getDimSize(d), builder.grid, current.cuts[d]))
      makeWhole(d);
    if (!isEven(global.getDimSize(d), builder.grid, cut)) {
      cut = {};
      cutLater.push_back(d);
    }
  }
  local = builder.castTo(local, localType(global, current));
  for (const Move &move : planResharding(global.getShape(), current, planned))
    follow(move, current.isPartial() ? current.reduction : to.reduction);
  for (unsigned d : cutLater)
    local = builder.slice(local, d, builder.pieceOf(localSize(d), to.cuts[d]));
  addHalos(to);
  return builder.castTo(local, localType(global, to));
}

/// A halo is filled from the next device alone.
static bool fitsHalo(int64_t size, GridOp grid, const Cut &cut) {
  int64_t count = groupSize(grid, cut.axes);
  return !cut.hasHalo() ||
         (ShapedType::isStatic(size) && ShapedType::isStatic(count) &&
          std::max(cut.low, cut.high) <= size / count);
}

FailureOr<Value> reshard(DeviceBuilder &builder, RankedTensorType global,
                         Part from, const Sharding &to) {
  if (from.sharding == to)
    return from.local;
  for (const Sharding &sharding : {from.sharding, to})
    if (sharding.isPartial() && (sharding.reduction == Reduction::average ||
                                 sharding.reduction == Reduction::generic))
      return builder.emitError("cannot reshard a partial ")
             << stringifyReduction(sharding.reduction);
  for (auto [size, cut] : llvm::zip(global.getShape(), to.cuts))
    if (!fitsHalo(size, builder.grid, cut))
      return builder.emitError(
          "cannot fill a halo that may be wider than the neighbour's piece");
  return Resharder(builder, global, std::move(from)).run(to);
}

} // namespace lockstep::shard
