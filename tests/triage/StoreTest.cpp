#include "triage/Store.h"
#include "tests/Harness.h"

#include "llvm/Support/FileSystem.h"

#include <thread>

namespace lockstep {
namespace {

namespace fs = llvm::sys::fs;

struct Stores : testing::Test {
  static std::string makeFolder() {
    llvm::SmallString<64> path;
    EXPECT_FALSE(fs::createUniqueDirectory("lockstep", path));
    return path.str().str();
  }
  ~Stores() override { std::ignore = fs::remove_directories(folder); }

  Finding stored() const { return cantFail(Finding::load(path)); }
  std::string read(StringRef name) const {
    return cantFail(readFile(path + "/" + name));
  }
  void write(StringRef name, StringRef contents) const {
    cantFail(store.keep(finding.id + "/" + name, contents));
  }

  std::string folder = makeFolder();
  Store store = cantFail(Store::open(folder));
  Finding finding{
      .id = "id",
      .cause = {Verdict::Miscompile, "cse", {"a", "b"}},
      .message = "cse changed \"it\"",
      .compiler = {"upstream", "22.1.8"},
      .origin = {"shard", UINT64_MAX, 3},
      .count = 1,
      .firstSeen = "2026-01-01T00:00:00Z",
      .job = {"func.func private @f()\n", cantFail(Pipeline::parse("cse"))},
      .after = "module {}\n",
      .details = {{"input", "1"}, {"input", "2"}},
      .picture = {{"device (0)", {2}, {2}, {"0", "1"}, {"0", "2"}, {1}}},
      .replays = {{{"mlir-opt", "21.1.8"}, Replay::Status::Absent}}};
  std::string path = store.pathOf(finding);
};

TEST_F(Stores, GiveBackWhatTheyWereGiven) {
  cantFail(store.add(finding));
  EXPECT_EQ(stored().files(), finding.files());
  EXPECT_EQ(stored().origin.seed, UINT64_MAX);
}

TEST_F(Stores, LoseNoCountWhenShared) {
  std::vector<std::jthread> writers(4);
  for (std::jthread &writer : writers)
    writer = std::jthread([&] {
      for (int i = 0; i < 10; ++i)
        cantFail(cantFail(Store::open(folder)).add(finding));
    });
  writers.clear();
  EXPECT_EQ(stored().count, 40);
  EXPECT_EQ(cantFail(listFolder(folder)), std::vector{path});
}

TEST_F(Stores, TakeAClearerProgramForTheSameCause) {
  Finding clearer = finding;
  clearer.isReduced = true;
  clearer.job.text = "func.func private @g()\n";
  clearer.firstSeen = timestamp();
  for (const Finding &one : {finding, clearer, finding})
    cantFail(store.add(one));
  EXPECT_EQ(stored().job.text, clearer.job.text);
  EXPECT_EQ(stored().count, 3);
  EXPECT_EQ(stored().firstSeen, finding.firstSeen);
}

TEST_F(Stores, KeepWhatAPersonOrALaterReleaseWrote) {
  cantFail(store.add(finding));
  write("README.md", "My own words");
  write("finding.json", "{\"filed_as\": 7," + read("finding.json").substr(1));
  finding.isReduced = true;
  finding.job.text = "func.func private @g()\n";
  cantFail(store.add(finding));
  cantFail(Store::update(path, [](Finding &one) { one.replays.clear(); }));
  EXPECT_EQ(read("README.md"), "My own words");
  EXPECT_EQ(stored().job.text, "func.func private @f()\n");
  EXPECT_EQ(stored().stored.getInteger("filed_as"), 7);
  EXPECT_EQ(stored().count, 2);
}

TEST_F(Stores, ReadAFindingWithOnlyTheKeysThatItMustHave) {
  cantFail(store.add(finding));
  write(
      "finding.json",
      R"({"format": 1, "id": "id", "verdict": "hang", "pass": null, "count": 9,
            "features": [], "message": "", "versions": {"mlir": "20.1.8"}})");
  EXPECT_EQ(stored().count, 9);
  EXPECT_EQ(stored().compiler.release(), 20U);
}

TEST_F(Stores, LeaveAFindingOfAnotherFormatAlone) {
  cantFail(store.add(finding));
  write("finding.json", R"({"format": 2})");
  EXPECT_TRUE(StringRef(toString(store.add(finding))).contains("format"));
  EXPECT_EQ(read("finding.json"), R"({"format": 2})");
}

TEST_F(Stores, SweepUpAfterAWriterThatWasKilled) {
  ASSERT_FALSE(fs::create_directories(folder + "/.draft/half"));
  cantFail(Store::open(folder));
  EXPECT_FALSE(fs::exists(folder + "/.draft"));
}

TEST(Finding, RanksMiscompilesFirstAndTestPassesLast) {
  std::vector<Finding> ranked{
      {.cause = {Verdict::Miscompile, "z"}},
      {.cause = {Verdict::Miscompile, "test-a"}},
      {.cause = {Verdict::Crash, "z"}},
      {.cause = {Verdict::InvalidOutput, "a"}},
      {.cause = {Verdict::Crash, "a"}, .isOnBadInput = true},
      {.cause = {Verdict::Crash, "test-a"}},
      {.cause = {Verdict::Miscompile, "a"}, .isFlaky = true}};
  for (auto [first, second] : llvm::zip(ranked, llvm::drop_begin(ranked)))
    EXPECT_TRUE(first.outranks(second)) << first.title();
}

} // namespace
} // namespace lockstep
