#include "passes/shard/Planner.h"

#include <map>
#include <set>

namespace lockstep::shard {

bool dividesEvenly(int64_t size, GridOp grid, AxesRef axes) {
  int64_t count = groupSize(grid, axes);
  return axes.empty() || (ShapedType::isStatic(size) &&
                          ShapedType::isStatic(count) && size % count == 0);
}

namespace {
/// The axes of each dimension, and last the partial ones, sorted.
using State = std::vector<Axes>;

class Planner {
public:
  Planner(ArrayRef<int64_t> shape, const Sharding &from, const Sharding &to)
      : shape(shape), from(from), grid(from.grid), goal(stateOf(to)),
        mayMakePartial(to.isPartial()) {}

  SmallVector<Move> plan();

private:
  /// Elements received, as a share of the whole tensor, and then collectives.
  using Cost = std::pair<int64_t, int>;
  struct Route {
    Cost cost;
    SmallVector<Move> moves;
  };

  static State stateOf(const Sharding &sharding) {
    State state;
    for (const Cut &cut : sharding.cuts)
      state.push_back(cut.axes);
    llvm::sort(state.emplace_back(sharding.partialAxes));
    return state;
  }

  /// A dynamic axis counts as 2.
  int64_t count(AxesRef axes) const {
    int64_t product = 1;
    for (int16_t axis : axes)
      product *= ShapedType::isDynamic(groupSize(grid, axis))
                     ? 2
                     : groupSize(grid, axis);
    return product;
  }

  bool isMovable(unsigned d) const {
    return isEven(shape[d], grid, from.cuts[d]);
  }

  void expand(const State &state);
  void offer(const State &state, const Move &move);

  ArrayRef<int64_t> shape;
  const Sharding &from;
  GridOp grid;
  State goal;
  bool mayMakePartial;
  std::map<State, Route> best;
  std::set<std::pair<Cost, State>> frontier;
};
} // namespace

void Planner::offer(const State &state, const Move &move) {
  using enum Move::Kind;
  State next = state;
  Axes &partial = next.back();
  if (move.kind == AllGather || move.kind == AllToAll)
    next[move.from].pop_back_n(move.axes.size());
  if (move.kind == AllReduce || move.kind == ReduceScatter)
    llvm::erase_if(partial, [&](int16_t axis) {
      return llvm::is_contained(move.axes, axis);
    });
  if (move.kind == MakePartial)
    partial.insert(llvm::upper_bound(partial, move.axes[0]), move.axes[0]);
  if (move.kind == AllSlice || move.kind == AllToAll ||
      move.kind == ReduceScatter) {
    next[move.to].append(move.axes);
    if (!isMovable(move.to) ||
        !dividesEvenly(shape[move.to], grid, next[move.to]))
      return;
  }

  // In units that make every share whole. An all_reduce is a reduce_scatter and
  // an all_gather.
  int64_t all = count(axesOrAll({}, grid)), held = all * all,
          n = count(move.axes);
  for (const Axes &axes : ArrayRef(state).drop_back())
    held /= count(axes);
  int64_t received =
      move.kind == AllGather ? held * (n - 1)
      : move.kind == AllSlice || move.kind == MakePartial
          ? 0
          : held / n * (n - 1) * (move.kind == AllReduce ? 2 : 1);
  Route route = best.at(state);
  route.cost = {route.cost.first + received, route.cost.second + 1};
  route.moves.push_back(move);
  if (auto known = best.find(next);
      known == best.end() || route.cost < known->second.cost) {
    frontier.emplace(route.cost, next);
    best[next] = std::move(route);
  }
}

void Planner::expand(const State &state) {
  using enum Move::Kind;
  auto dimensions = llvm::seq<unsigned>(shape.size());
  for (unsigned d : dimensions)
    for (size_t length = isMovable(d) ? state[d].size() : 0; length > 0;
         --length) {
      Axes inner(AxesRef(state[d]).take_back(length));
      offer(state, {AllGather, inner, d});
      for (unsigned other : dimensions)
        if (other != d)
          offer(state, {AllToAll, inner, d, other});
    }
  for (int16_t axis : axesOrAll({}, grid)) {
    bool isPartial = llvm::is_contained(state.back(), axis);
    if (!isPartial && llvm::any_of(state, [&](const Axes &axes) {
          return llvm::is_contained(axes, axis);
        }))
      continue;
    for (unsigned d : dimensions)
      offer(state, {isPartial ? ReduceScatter : AllSlice, {axis}, 0, d});
    if (isPartial || (mayMakePartial && llvm::is_contained(goal.back(), axis)))
      offer(state, {isPartial ? AllReduce : MakePartial, {axis}});
  }
  if (state.back().size() > 1)
    offer(state, {AllReduce, state.back()});
}

SmallVector<Move> Planner::plan() {
  best[stateOf(from)] = {};
  frontier.emplace(Cost(), stateOf(from));
  // Everything can be gathered and then sliced, so the goal is always reached.
  for (;;) {
    auto [cost, state] = frontier.extract(frontier.begin()).value();
    if (state == goal)
      return best.at(state).moves;
    if (cost == best.at(state).cost)
      expand(state);
  }
}

SmallVector<Move> planResharding(ArrayRef<int64_t> shape, const Sharding &from,
                                 const Sharding &to) {
  return Planner(shape, from, to).plan();
}

} // namespace lockstep::shard
