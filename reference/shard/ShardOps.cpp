// The shard ops that do not communicate.

#include "reference/Meanings.h"
#include "reference/Team.h"
#include "reference/shard/Placement.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::shard {

/// An annotation changes no value. It does promise that a dynamic size can be
/// cut evenly, as there is no agreement on what happens if it cannot.
static void annotate(ShardOp op, Step &step) {
  const Datum &source = step[op.getSrc()];
  if (!op.getType().hasStaticShape() && !step.machine.team &&
      !step.machine.options.forgivesHarmlessFaults) {
    Sharding sharding = constantSharding(op);
    for (auto [d, cut] : llvm::enumerate(sharding.cuts))
      if (Term size = source.shape()[d]; op.getType().isDynamicDim(d))
        step.require(
            cut.boundaries.empty()
                ? same(size % Term::index(volume(
                                  Grid(sharding.grid).sizesOf(cut.axes))),
                       0)
                : same(size, cut.boundaries.back()),
            "cuts a dimension into pieces that do not fit it");
  }
  step.yield(source);
}

static void shardShape(ShardShapeOp op, Step &step) {
  Sharding sharding =
      constantSharding(op.getSharding(), op.getDims().size(), op);
  Grid grid(sharding.grid);
  Index whole = step.indices(
      mlir::getMixedValues(op.getDims(), op.getDimsDynamic(), op.getContext()));
  Index device = step.indices(mlir::getMixedValues(
      op.getDevice(), op.getDeviceDynamic(), op.getContext()));
  // One number alone is the device's linear index.
  Ints shape = device.size() == 1 ? Ints{grid.size()} : grid.shape;
  step.require(Term::boolean(device.size() == shape.size()) &
                   contains(toIndex(shape), device),
               "names a device outside the grid");
  for (Term size :
       Box(whole, sharding, linearize(toInts(device, "a device"), shape)).sizes)
    step.yield(size);
}

static int64_t self(Step &step) {
  if (!step.machine.team)
    throw Halt(Halt::Cause::Unsupported,
               "a device's index outside a grid is not supported", step.op());
  return step.machine.team->self();
}

static void multiIndex(ProcessMultiIndexOp op, Step &step) {
  for (int16_t axis : axesOrAll(op.getAxes(), gridOf(op)))
    step.yield(Term::index(Grid(gridOf(op)).rankOf(self(step), axis)));
}

static void gridShape(GridShapeOp op, Step &step) {
  for (int64_t size :
       Grid(gridOf(op)).sizesOf(axesOrAll(op.getAxes(), gridOf(op))))
    step.yield(Term::index(size));
}

static void neighbors(NeighborsOp op, Step &step) {
  Grid grid(gridOf(op));
  Index coordinates = step.indices(ValueRange(op.getDevice()));
  step.require(contains(toIndex(grid.shape), coordinates),
               "names a device outside the grid");
  int64_t device = linearize(toInts(coordinates, "a device"), grid.shape),
          rank = grid.rankOf(device, op.getSplitAxes());
  Ints group = grid.groupOf(device, op.getSplitAxes());
  for (int64_t neighbour : {rank - 1, rank + 1})
    step.yield(Term::index(neighbour >= 0 && neighbour < std::ssize(group)
                               ? group[neighbour]
                               : -1));
}

} // namespace lockstep::shard

void lockstep::defineShard(Meanings &meanings) {
  using namespace shard;
  defineCollectives(meanings);
  meanings.define(annotate);
  meanings.define(shardShape);
  meanings.define(multiIndex);
  meanings.define(gridShape);
  meanings.define(neighbors);
  meanings.define(+[](ProcessLinearIndexOp, Step &step) {
    step.yield(Term::index(self(step)));
  });
  // Users read a sharding off the op that makes it, so its value is a token.
  meanings.define(
      +[](ShardingOp, Step &step) { step.yield(Term()); }, Meanings::Total);
  meanings.define(
      +[](GetShardingOp, Step &step) { step.yield(Term()); }, Meanings::Total);
}
