#include "triage/Replay.h"
#include "tools/Flags.h"
#include "triage/Render.h"
#include "triage/Store.h"

namespace lockstep {

namespace {
class ReplayCommand {
public:
  explicit ReplayCommand(const Invocation &invocation) { invocation.parse(); }

  Expected<int> run();

private:
  Error replayAll(const std::string &folder);
  void printRow(ArrayRef<std::string> cells, StringRef last) const;

  Shown<cl::list<std::string>> paths{"", "", "<finding or folder of them>...",
                                     cl::Positional, cl::OneOrMore};
  Shown<cl::list<std::string>> names{
      "compiler", "upstream|own|PATH",
      "A compiler to try, by default upstream. Give several for a matrix"};
  Flag<bool> dryRun{"dry-run", "", "Do not note the results in the findings"};
  LimitFlags limitFlags;
  EffortFlags effortFlags{{.explains = false}};
  JSONFlag json;

  std::vector<std::unique_ptr<Compiler>> compilers;
  std::vector<std::unique_ptr<Checker>> checkers;
  std::vector<std::string> headings;
  std::map<Replay::Status, int64_t> counts;
  bool hasFailed = false;
};
} // namespace

void ReplayCommand::printRow(ArrayRef<std::string> cells,
                             StringRef last) const {
  constexpr size_t narrowest = 10;
  for (auto [cell, heading] : llvm::zip(cells, headings))
    llvm::outs() << llvm::left_justify(cell,
                                       std::max(heading.size(), narrowest))
                 << "  ";
  llvm::outs() << printable(last) << '\n';
  llvm::outs().flush();
}

Error ReplayCommand::replayAll(const std::string &folder) {
  Expected<Finding> finding = Finding::load(folder);
  if (!finding)
    return finding.takeError();
  std::vector<Replay> replays;
  std::vector<std::string> cells;
  for (Checker &checker : llvm::make_pointee_range(checkers)) {
    const Replay &one = replays.emplace_back(replay(*finding, checker));
    ++counts[one.status];
    hasFailed |= one.verdict == Verdict::InternalError;
    cells.push_back(nameOf(one.status).str());
    if (json)
      printJSON(llvm::json::Object{{"id", finding->id},
                                   {"dir", toUTF8(folder)},
                                   {"compiler", toUTF8(checker.compiler.name)},
                                   {"mlir", one.compiler.version},
                                   {"status", nameOf(one.status)},
                                   {"verdict", nameOf(one.verdict)},
                                   {"message", one.message}});
  }
  if (!json)
    printRow(cells, finding->id);
  // A failure of ours says nothing of the compiler.
  llvm::erase_if(replays, [&](const Replay &one) {
    return one.verdict == Verdict::InternalError ||
           llvm::is_contained(finding->replays, one);
  });
  if (dryRun || replays.empty())
    return Error::success();
  return Store::update(folder, [&](Finding &stored) {
    for (const Replay &one : replays)
      stored.record(one);
  });
}

Expected<int> ReplayCommand::run() {
  std::vector<std::string> folders;
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> found = findFindings(path);
    if (!found)
      return found.takeError();
    if (found->empty())
      return makeError("there is no finding in '{0}'", path);
    llvm::append_range(folders, *found);
  }
  if (names.empty())
    names.push_back("upstream");
  for (const std::string &name : names) {
    if (Error error = Compiler::create(name, limitFlags.limits())
                          .moveInto(compilers.emplace_back()))
      return error;
    checkers.push_back(
        std::make_unique<Checker>(*compilers.back(), effortFlags.effort()));
    headings.push_back(printable(CompilerName::of(*compilers.back()).str()));
  }

  if (!json)
    printRow(headings, "finding");
  bool hasBadFile = false;
  for (const std::string &folder : folders)
    if (Error error = replayAll(folder)) {
      hasBadFile = true;
      printError(std::move(error));
    }
  using enum Replay::Status;
  if (!json)
    llvm::outs() << text(
        "\n{0}\n", llvm::join(llvm::map_range(counts,
                                              [](auto count) {
                                                return text("{0}: {1}",
                                                            nameOf(count.first),
                                                            count.second);
                                              }),
                              ", "));
  return exitCodeOf(hasFailed ? Verdict::InternalError
                    : counts.contains(Reproduces) || counts.contains(Differs)
                        ? Verdict::Miscompile
                    : hasBadFile               ? Verdict::IllFormed
                    : counts.contains(Unknown) ? Verdict::Unsupported
                                               : Verdict::Proved);
}

Expected<int> runReplay(const Invocation &invocation) {
  return ReplayCommand(invocation).run();
}

} // namespace lockstep
