// The algebra of the collectives, on any grid, and that shards tile a tensor.

#include "reference/shard/Placement.h"
#include "tests/Harness.h"

namespace lockstep::shard {
namespace {

struct AnyGrid {
  AnyGrid() : shape(draw(1, 3)) {
    for (int64_t &size : shape)
      size = draw(1, 3);
    for (int64_t axis : llvm::seq(std::ssize(shape)))
      if (draw(0, 2) > 0) {
        axes.insert(axes.begin() + draw(0, std::ssize(axes)), axis);
        count *= shape[axis];
      }
  }

  std::string declaration() const {
    return "shard.grid @g(shape = " + joinInts(shape, "x") + ")\n";
  }

  /// A function from %x to %r. In `body`, !one is a matrix with one row for
  /// each member of a group, !all has that many times as many, and !row just
  /// one.
  std::string program(StringRef result, StringRef body) const {
    return text("!row = tensor<1x{0}xi8>\n!one = tensor<{0}x{0}xi8>\n!all = "
                "tensor<{1}x{0}xi8>\n!flat = tensor<1x{1}xi8>\n{2}"
                "func.func @f(%x: !one) -> {3} {{\n{4}\nreturn %r : {3}\n}",
                count, count * count, declaration(), result,
                llvm::join(llvm::split(llvm::join(llvm::split(body, "ON"),
                                                  "on @g grid_axes = [" +
                                                      joinInts(axes) + "]"),
                                       "ROOT"),
                           "root = [" + joinInts(root()) + "]"));
  }

  Ints root() const {
    return Ints(
        llvm::map_range(axes, [&](int64_t axis) { return shape[axis] - 1; }));
  }

  Ints shape, axes;
  int64_t count = 1;
};

void expectSame(StringRef result, StringRef left, StringRef right) {
  AnyGrid grid;
  RC_PRE(grid.count <= 6);
  Result verdict =
      compare(grid.program(result, left), grid.program(result, right));
  if (verdict.verdict != Verdict::Proved)
    RC_FAIL(verdict.message + '\n' + grid.program(result, right));
}

PROPERTY(Collectives, SliceUndoesGather) {
  expectSame("!one", "%r = tensor.cast %x : !one to !one",
             "%a = shard.all_gather %x ON gather_axis = 0 : !one -> !all\n%r = "
             "shard.all_slice %a ON slice_axis = 0 : !all -> !one");
}

PROPERTY(Collectives, AllToAllUndoesItself) {
  expectSame("!one", "%r = tensor.cast %x : !one to !one",
             "%a = shard.all_to_all %x ON split_axis = 0 concat_axis = 1 : "
             "!one -> !flat\n"
             "%r = shard.all_to_all %a ON split_axis = 1 concat_axis = 0 : "
             "!flat -> !one");
}

PROPERTY(Collectives, AllReduceIsReduceScatterThenGather) {
  expectSame("!one",
             "%r = shard.all_reduce %x ON reduction = max : !one -> !one",
             "%a = shard.reduce_scatter %x ON reduction = max scatter_axis = 0 "
             ": !one -> !row\n"
             "%r = shard.all_gather %a ON gather_axis = 0 : !row -> !one");
}

PROPERTY(Collectives, AllReduceIsReduceThenBroadcast) {
  expectSame("!one", "%r = shard.all_reduce %x ON : !one -> !one",
             "%a = shard.reduce %x ON ROOT : (!one) -> !one\n%r = "
             "shard.broadcast %a ON ROOT : (!one) -> !one");
}

PROPERTY(Collectives, ScatterUndoesGather) {
  expectSame(
      "!one", "%r = tensor.cast %x : !one to !one",
      "%a = shard.gather %x ON gather_axis = 0 ROOT : (!one) -> !all\n%r = "
      "shard.scatter %a ON scatter_axis = 0 ROOT : (!all) -> !one");
}

PROPERTY(Placement, TheShardsOfAGroupTileTheTensor) {
  AnyGrid any;
  Module module = parse(any.declaration());
  Sharding sharding =
      Sharding::replicated(*module.op->getOps<GridOp>().begin(), 1);
  Cut &cut = sharding.cuts[0];
  cut.axes.assign(any.axes.begin(), any.axes.end());
  int64_t size = draw(0, 40);
  if (cut.isSplit() && draw(0, 1)) {
    cut.boundaries = {0, size};
    while (std::ssize(cut.boundaries) <= any.count)
      cut.boundaries.push_back(draw(0, size));
    llvm::sort(cut.boundaries);
  }
  Grid grid(sharding.grid);
  int64_t next = 0, previousSize = 0;
  for (int64_t member : grid.groupOf(draw(0, grid.size() - 1), cut.axes)) {
    Box box(Term::index(size), sharding, member);
    RC_ASSERT(box.starts[0].toInt() == next);
    next += box.sizes[0].toInt();
    // The remainder goes to the last pieces.
    RC_ASSERT(!cut.boundaries.empty() ||
              box.sizes[0].toInt() >=
                  std::exchange(previousSize, box.sizes[0].toInt()));
  }
  RC_ASSERT(next == size);
}

} // namespace
} // namespace lockstep::shard
