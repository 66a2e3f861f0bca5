// Every pair of shardings of a matrix.

#include "dialects/shard/Collectives.h"
#include "generators/shard/GridWriter.h"
#include "tests/Harness.h"

namespace lockstep::shard {
namespace {

/// Each way to give some axes, in some order, to the rows and to the columns.
std::set<std::string> allShardings(size_t numAxes) {
  std::set<std::string> shardings;
  auto order = llvm::to_vector(llvm::seq(static_cast<int64_t>(numAxes)));
  do
    for (size_t used = 0; used <= numAxes; ++used)
      for (size_t rows = 0; rows <= used; ++rows)
        shardings.insert(
            spellSplit({Ints(ArrayRef(order).take_front(rows)),
                        Ints(ArrayRef(order).slice(rows, used - rows))}));
  while (std::next_permutation(order.begin(), order.end()));
  return shardings;
}

/// How many elements a device receives in all.
int64_t traffic(StringRef program) {
  int64_t total = 0;
  parse(program).op->walk([&](Collective op) {
    int64_t held =
                cast<ShapedType>(op->getOperand(0).getType()).getNumElements(),
            count = groupSize(gridOf(op), op.getGridAxes());
    total += isa<AllSliceOp>(*op)    ? 0
             : isa<AllGatherOp>(*op) ? held * (count - 1)
                                     : held / count * (count - 1);
  });
  return total;
}

void checkAllPairs(ArrayRef<int64_t> grid, size_t numShardings) {
  Pipeline partition = cantFail(Pipeline::parse("func.func(shard-partition)"));
  std::set<std::string> shardings = allShardings(grid.size());
  ASSERT_EQ(shardings.size(), numShardings);
  Checker upstream(checkerFor("upstream").compiler,
                   {.maxProofSteps = 0, .explains = false}),
      own(checkerFor("own").compiler, {});
  int numCompared = 0;
  for (const std::string &from : shardings)
    for (const std::string &to : shardings) {
      std::string program = text(R"(
        shard.grid @g(shape = {0})
        func.func @f(%x: tensor<{1}x{1}xi8>) -> tensor<{1}x{1}xi8> {{
          %from = shard.sharding @g split_axes = {2} : !shard.sharding
          %to = shard.sharding @g split_axes = {3} : !shard.sharding
          %a = shard.shard %x to %from : tensor<{1}x{1}xi8>
          %b = shard.shard %a to %to annotate_for_users : tensor<{1}x{1}xi8>
          return %b : tensor<{1}x{1}xi8>
        })",
                                 joinInts(grid, "x"), volume(grid), from, to);
      Report ours = own.check(program, partition);
      ASSERT_EQ(ours.results.at(0).verdict, Verdict::Proved)
          << ours.results[0].message << program;
      if (Outcome theirs = upstream.compiler.compile(program, partition);
          theirs.isDone() &&
          exitCodeOf(
              upstream.compare(program, theirs.output).results.at(0).verdict) ==
              0) {
        ASSERT_LE(traffic(ours.output), traffic(theirs.output)) << program;
        ++numCompared;
      }
    }
  EXPECT_GT(numCompared, 2 * std::ssize(shardings));
}

TEST(Reshard, IsProvedAndNoCostlierThanUpstreamOn2x3) {
  checkAllPairs({2, 3}, 11);
}
TEST(Reshard, IsProvedAndNoCostlierThanUpstreamOn2x3x2) {
  checkAllPairs({2, 3, 2}, 49);
}

} // namespace
} // namespace lockstep::shard
