// Each file of corpus/ is a test. Its name says what must come of it.

#include "compilers/TestFile.h"
#include "tests/Harness.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace lockstep {
namespace {

using enum Verdict;

std::vector<std::string> filesMatching(StringRef pattern) {
  std::vector<std::string> files;
  std::error_code code;

  for (llvm::sys::fs::recursive_directory_iterator entry("corpus", code), end;
       entry != end; entry.increment(code))
    if (llvm::Regex(pattern).match(llvm::sys::path::filename(entry->path())))
      files.push_back(entry->path());
  llvm::sort(files);
  return files;
}

std::string nameAfterFile(const testing::TestParamInfo<std::string> &info) {
  std::string name = llvm::sys::path::stem(info.param).str();
  std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
  return text(
      "{0}_{1}",
      llvm::sys::path::filename(llvm::sys::path::parent_path(info.param)),
      name);
}

/// The verdict that is not clean, or else the weakest of the clean ones.
Result gravest(const Report &report) {
  return *std::ranges::max_element(
      report.results, {}, [](const Result &result) {
        return result.verdict == Unchanged ? -1
                                           : static_cast<int>(result.verdict);
      });
}

struct Case : testing::TestWithParam<std::string> {
  TestFile file = cantFail(TestFile::load(GetParam()));
  StringRef program = file.chunks[0].text;
  Pipeline pipeline = cantFail(file.pipelinesFor(0))[0];
  StringRef label = llvm::sys::path::filename(GetParam()).split('-').first;
  /// Empty for our own release.
  StringRef release =
      program.split("REQUIRES: mlir-").second.take_while(llvm::isDigit);
};

TEST_P(Case, Upstream) {
  const char *compiler =
      release.empty() ? "upstream"
                      : std::getenv(text("MLIR_OPT_{0}", release).c_str());
  if (!compiler)
    GTEST_SKIP() << "MLIR_OPT_" << release.str() << " is not set";
  std::map<StringRef, std::set<Verdict>> accepted{
      {"right",
       {StringRef(GetParam()).contains("dynamic") ? Tested : Proved, Proved}},
      {"same", {Unchanged, Proved, Tested}},
      {"wrong", {Miscompile}},
      {"broken", {Crash, Hang, InvalidOutput}},
      {"contested", {Contested}},
      {"illformed", {IllFormed}},
      {"suspect",
       {Miscompile, Crash, Hang, InvalidOutput, IllFormed, Refused,
        Contested}}};
  Result result = gravest(checkerFor(compiler).check(program, pipeline));
  EXPECT_TRUE(accepted.at(label).contains(result.verdict))
      << result.verdict << ": " << result.message;
}

TEST_P(Case, Own) {
  Report report = checkerFor("own").check(program, pipeline);
  // We reimplement only some passes, and only in their present form.
  if (report.isBadUsage)
    return;
  Result result = gravest(report);
  bool mayDecline = (!release.empty() && !program.contains("mesh.")) ||
                    !llvm::is_contained({"right", "same", "wrong"}, label);
  EXPECT_TRUE(
      exitCodeOf(result.verdict) == 0 ||
      (mayDecline && llvm::is_contained({IllFormed, Refused}, result.verdict)))
      << result.verdict << ": " << result.message;
}

INSTANTIATE_TEST_SUITE_P(Corpus, Case,
                         testing::ValuesIn(filesMatching("^[^.]*\\.mlir$")),
                         nameAfterFile);

struct Target : testing::TestWithParam<std::string> {};

TEST_P(Target, AgainstItsSource) {
  auto [stem, label] =
      StringRef(GetParam()).drop_back(strlen(".mlir")).rsplit('.');
  Result result = compare(
      cantFail(TestFile::load(stem.str() + ".source.mlir")).chunks[0].text,
      cantFail(TestFile::load(GetParam())).chunks[0].text);
  EXPECT_EQ(result.verdict, label == "wrong" ? Miscompile : Proved)
      << result.message;
}

INSTANTIATE_TEST_SUITE_P(
    Corpus, Target,
    testing::ValuesIn(filesMatching("\\.(right|wrong)\\.mlir$")),
    nameAfterFile);

} // namespace
} // namespace lockstep
