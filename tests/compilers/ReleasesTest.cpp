#include "compilers/Releases.h"

#include <gtest/gtest.h>

namespace lockstep {
namespace {

TEST(Releases, SpellingsAfterOurOwnGoThereAndBack) {
  for (auto [ours, theirs] :
       {std::pair(
            "%0 = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(",
            "%0 = linalg.elementwise <add> ins("),
        {"%0 = shard.scatter %a on @g scatter_axis = 0",
         "%0 = shard.scatter %a on @g scatter_dim = 0"},
        {"%0 = xegpu.dpas %a, %b {layout_a = #a} : vector",
         "%0 = xegpu.dpas %a, %b <{layout_a = #a}> : vector"}}) {
    EXPECT_EQ(respell(ours, 24), theirs);
    EXPECT_EQ(upgradeText(theirs, 24), ours);
    EXPECT_EQ(respell(ours, ownRelease), ours);
  }
  EXPECT_FALSE(hasFeature(24, "linalg.exp"));
  EXPECT_TRUE(hasFeature(24, "linalg.matmul"));
  EXPECT_TRUE(hasFeature(23, "linalg.exp"));
}

TEST(Releases, APrintedMapLosesItsInitArgument) {
  EXPECT_EQ(respell("linalg.map ins(%a)\n  (%in: i8, %init_0: i8) {\n", 21),
            "linalg.map ins(%a) (%in: i8) {\n");
}

} // namespace
} // namespace lockstep
