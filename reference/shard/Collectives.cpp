// A collective is: form groups, then do a plain tensor op on what the members
// brought.

#include "dialects/shard/Collectives.h"
#include "reference/Meanings.h"
#include "reference/Team.h"
#include "reference/base/Slices.h"
#include "reference/shard/Placement.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace lockstep::shard {

static constexpr Reading shiftDirection{
    "shard.shift may move data in either direction"};

namespace {
/// The running device's view of its group.
struct Group {
  Group(Step &step, const Grid &grid, AxesRef axes)
      : step(step), team(teamOf(step)), sizes(grid.sizesOf(axes)),
        members(grid.groupOf(team.self(), axes)),
        rank(grid.rankOf(team.self(), axes)) {}

  static Team &teamOf(Step &step) {
    if (!step.machine.team)
      throw Halt(Halt::Cause::Unsupported,
                 "a collective outside a grid is not supported", step.op());
    return *step.machine.team;
  }

  /// The rank that has these coordinates.
  int64_t rankAt(ArrayRef<OpFoldResult> coordinates) const {
    Index position = step.indices(coordinates);
    step.require(contains(toIndex(sizes), position),
                 "names a device outside its group");
    return linearize(toInts(position, "a device"), sizes);
  }

  /// What the members brought, which all has to have one shape.
  Data exchange(const Datum &own) const {
    Data all = team.meet(members, step.op(), own.frozen());
    for (const Datum &other : all)
      step.require(same(other.shape(), own.shape()),
                   "has inputs of different shapes in one group");
    return all;
  }

  /// This device's piece of `whole`.
  Datum cut(const Datum &whole, int64_t d) const {
    Index shape(whole.shape());
    Term count = Term::index(std::ssize(members));
    step.require(same(shape[d] % count, 0),
                 "cuts a dimension that its group's size does not divide");
    shape[d] = shape[d] / count;
    return Tensor(shape, whole.tensor().elementType(),
                  [=, start = shape[d] * Term::index(rank)](IndexRef local) {
                    Index position(local);
                    position[d] = position[d] + start;
                    return whole.at(position);
                  });
  }

  Step &step;
  Team &team;
  Ints sizes, members;
  int64_t rank;
};
} // namespace

static void yieldUnspecified(Step &step, const Datum &like) {
  step.yield(
      step.machine.unspecified(like.shape(), like.tensor().elementType()));
}

/// All but shift, send and recv: take from the root or from all, reduce, cut,
/// join.
static void communicate(Step &step, const Group &group,
                        const CollectiveTraits &traits) {
  Operation *op = step.op();
  requireLive(step, step.operand(0));
  Data data = isa<AllSliceOp>(op) ? Data{step.operand(0)}
                                  : group.exchange(step.operand(0));
  int64_t root = traits.peer ? group.rankAt(*traits.peer) : 0;
  if (llvm::any_of(op->getOperandTypes(), std::mem_fn(&Type::isIndex)))
    for (const Datum &theirs : group.exchange(Term::index(root)))
      step.require(same(theirs.scalar().value, root),
                   "has different roots in one group");

  Type elementType = mlir::getElementTypeOrSelf(op->getResult(0));
  if (isa<BroadcastOp, ScatterOp>(op))
    data = {Datum(data[root])};
  if (traits.reduction)
    data = {reduceAll(step.machine, data, *traits.reduction, elementType)};
  for (Datum &piece : data)
    piece = traits.cut ? group.cut(piece, *traits.cut) : piece;
  Tensor result = traits.joined ? concatenate(step, data, *traits.joined)
                                : data[0].tensor();

  if (isa<GatherOp, ReduceOp>(op) && group.rank != root)
    yieldUnspecified(step, result);
  else if (auto type = dyn_cast<MemRefType>(op->getResult(0).getType()))
    step.yield(step.machine.allocate(type, result));
  else
    step.yield(result);
}

static void shift(ShiftOp op, Step &step, const Group &group) {
  Data data = group.exchange(step.operand(0));
  Ints source = delinearize(group.rank, group.sizes);
  size_t axis = llvm::find(op.getGridAxes(), op.getShiftAxis().getSExtValue()) -
                op.getGridAxes().begin();
  auto offset = static_cast<int64_t>(op.getOffset());
  int64_t size = group.sizes[axis], &coordinate = source[axis];
  coordinate = op.getRotate() ? (coordinate - offset % size + size) % size
                              : coordinate - std::clamp(offset, -size, size);
  if (coordinate < 0 || coordinate >= size ||
      step.machine.takesAlternative(shiftDirection))
    yieldUnspecified(step, data[0]);
  else
    step.yield(data[linearize(source, group.sizes)]);
}

static void receive(Step &step, const Group &group,
                    const CollectiveTraits &traits) {
  // Upstream takes a device that receives from itself to do nothing at all.
  if (group.sizes.empty())
    return yieldUnspecified(step, step.operand(0));
  ArrayRef<int64_t> senders = group.members;
  Datum message = group.team.receive(
      traits.peer ? senders.slice(group.rankAt(*traits.peer), 1) : senders,
      step.op());
  step.require(same(message.shape(), step.operand(0).shape()) &
                   Term::boolean(message.tensor().elementType() ==
                                 step.operand(0).tensor().elementType()),
               "gets a tensor of another type");
  step.yield(message);
}

static Action prepareCollective(Operation *operation, Program &) {
  auto op = cast<Collective>(operation);
  return {[op, grid = Grid(gridOf(op)),
           traits = CollectiveTraits::of(op)](Step &step) mutable {
    Group group(step, grid, op.getGridAxes());
    if (auto shiftOp = dyn_cast<ShiftOp>(*op))
      return shift(shiftOp, step, group);
    if (isa<RecvOp>(*op))
      return receive(step, group, traits);
    if (!isa<SendOp>(*op))
      return communicate(step, group, traits);
    toInt(step.machine.guard(), "whether a device sends");
    group.team.send(group.members[group.rankAt(*traits.peer)], step.operand(0));
    step.yield(step.operand(0));
  }};
}

/// One dimension's halos. Doing the dimensions in turn fills the corners too.
static Tensor withFreshHalos(Step &step, const Group &group, const Tensor &own,
                             size_t d, Term low, Term high) {
  Data all = group.team.meet(group.members, step.op(), own);
  std::optional<Datum> before, after;
  if (group.rank > 0)
    before = all[group.rank - 1];
  if (group.rank + 1 < std::ssize(all))
    after = all[group.rank + 1];
  auto coreOf = [=](const Datum &part) { return part.shape()[d] - low - high; };
  step.require(!less(low, 0) & !less(high, 0) & !less(coreOf(own), 0),
               "has halos that do not fit its operand");
  for (auto [neighbour, width] : {std::pair(before, low), {after, high}})
    if (neighbour) {
      Index shape(neighbour->shape());
      shape[d] = own.shape()[d];
      step.require(same(shape, own.shape()) & !less(coreOf(*neighbour), width),
                   "needs more than a neighbour's core holds");
    }
  return step.machine.tabulate(
      own.shape(), own.elementType(), [=](IndexRef position) {
        auto from = [&](const Datum &part, Term shift) {
          Index there(position);
          there[d] = there[d] + shift;
          return part.at(there);
        };
        Scalar element = own.at(position);
        if (before)
          element = select(less(position[d], low),
                           from(*before, coreOf(*before)), element);
        if (after)
          element = select(less(position[d], low + coreOf(own)), element,
                           from(*after, -coreOf(own)));
        return element;
      });
}

static void updateHalo(UpdateHaloOp op, Step &step) {
  const Datum &destination = step[op.getDestination()];
  requireLive(step, destination);
  Tensor contents = destination.frozen().tensor();
  Index halos = step.indices(mlir::getMixedValues(
      op.getStaticHaloSizes(), op.getHaloSizes(), op.getContext()));
  IndexRef left = halos;
  for (auto [d, axes] : llvm::enumerate(op.getSplitAxes().getAxes()))
    if (!axes.empty() && !left.empty()) {
      contents = withFreshHalos(step, Group(step, Grid(gridOf(op)), axes),
                                contents, d, left[0], left[1]);
      left = left.drop_front(2);
    }
  if (destination.isMemRef() && !step.machine.options.isShapesOnly)
    destination.memref().assign(contents, step.machine.guard());
  step.yield(destination.isMemRef() ? destination : contents);
}

void defineCollectives(Meanings &meanings) {
  for (StringRef name :
       {"shard.all_gather", "shard.all_reduce", "shard.all_slice",
        "shard.all_to_all", "shard.broadcast", "shard.gather", "shard.recv",
        "shard.reduce", "shard.reduce_scatter", "shard.scatter", "shard.send",
        "shard.shift"})
    meanings.definePrepared(name, prepareCollective);
  meanings.define(updateHalo);
}

} // namespace lockstep::shard
