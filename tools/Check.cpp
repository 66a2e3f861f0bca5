#include "tools/Flags.h"
#include "triage/Render.h"

#include "llvm/Support/WithColor.h"

namespace lockstep {

namespace {
class CheckCommand {
public:
  explicit CheckCommand(const Invocation &invocation)
      : pipelineFlags(invocation) {
    invocation.parse();
  }

  Expected<int> run();

private:
  Error checkFile(StringRef path, Checker &checker);
  Error compareFiles(Checker &checker);
  void print(const Report &report, const Chunk &chunk, StringRef replay);
  std::string replayCommand(StringRef path, const Twine &arguments) const;

  Shown<cl::list<std::string>> paths{"", "", "<file or folder>...",
                                     cl::Positional, cl::OneOrMore};
  Flag<std::string> against{
      "against", "file",
      "Compare with this file, function by function, and run no pass"};
  PipelineFlags pipelineFlags;
  CompilerFlags compilerFlags;
  EffortFlags effortFlags;
  Flag<std::string> dumpPath{
      "dump-smt", "file",
      "Write each solver query as SMT-LIB, by default to standard output",
      cl::ValueOptional};
  Flag<bool> findingsOnly{"findings-only", "",
                          "Exit with 0 unless there is a finding, bad usage or "
                          "a failure of Lockstep"};
  JSONFlag json;

  raw_ostream *out = &llvm::outs();
  Tally tally;
  bool hasBadFile = false;
};
} // namespace

std::string CheckCommand::replayCommand(StringRef path,
                                        const Twine &arguments) const {
  std::string command = "lockstep check " + shellQuote(path);
  for (StringRef argument :
       llvm::drop_begin(pipelineFlags.invocation.arguments))
    if (argument.starts_with("--compiler-") ||
        argument.starts_with("--dynamic-size="))
      command += ' ' + shellQuote(argument);
  if (compilerFlags.name != "upstream")
    command += ' ' + shellQuote("--compiler=" + compilerFlags.name);
  return command + arguments.str();
}

void CheckCommand::print(const Report &report, const Chunk &chunk,
                         StringRef replay) {
  for (const Result &result : report.results) {
    tally.add(result.verdict);
    if (json)
      printJSON(toJSON(result, chunk));
    else
      printResult(*out, result, chunk, replay);
  }
  out->flush();
}

Error CheckCommand::checkFile(StringRef path, Checker &checker) {
  Expected<TestFile> file = TestFile::load(path);
  if (!file)
    return file.takeError();
  int64_t numBefore = tally.total();
  for (auto [number, chunk] : llvm::enumerate(file->chunks)) {
    auto pipelines = pipelineFlags.pipelinesFor(*file, number);
    if (!pipelines)
      return pipelines.takeError();
    for (const Pipeline &pipeline : *pipelines) {
      Report report = checker.check(chunk.text, pipeline);
      if (report.isBadUsage)
        return makeError("{0}: {1}", chunk.file, report.results[0].message);
      bool isImplied = !pipelineFlags.isGiven() && pipelines->size() == 1;
      print(report, chunk,
            replayCommand(path,
                          isImplied ? "" : " -- " + pipeline.commandLine()));
    }
  }
  if (tally.total() == numBefore)
    print(
        {{{Verdict::Unsupported, "there is no function with a body to check"}}},
        file->chunks[0], "");
  return Error::success();
}

Error CheckCommand::compareFiles(Checker &checker) {
  if (paths.size() != 1 || pipelineFlags.isGiven())
    return makeError("--against takes one file before it, and no passes");
  Expected<TestFile> before = TestFile::load(paths[0]),
                     after = TestFile::load(against);
  if (!before || !after)
    return joinErrors(before.takeError(), after.takeError());
  if (before->chunks.size() != after->chunks.size())
    return makeError("'{0}' has {1}, but '{2}' has {3}", paths[0],
                     counted(std::ssize(before->chunks), "chunk"),
                     against.getValue(), after->chunks.size());
  for (auto [source, target] : llvm::zip(before->chunks, after->chunks))
    print(checker.compare(source.text, target.text), source,
          replayCommand(paths[0], " --against " + shellQuote(against)));
  if (tally.total() == 0)
    print(
        {{{Verdict::Unsupported, "there is no function with a body to check"}}},
        before->chunks[0], "");
  return Error::success();
}

Expected<int> CheckCommand::run() {
  auto files = findFiles(paths);
  if (!files)
    return files.takeError();
  auto compiler = compilerFlags.create();
  if (!compiler)
    return compiler.takeError();
  Checker checker(**compiler, effortFlags.effort());

  std::optional<llvm::raw_fd_ostream> dump;
  if (dumpPath.getNumOccurrences() > 0) {
    bool isStandardOutput = dumpPath.empty() || dumpPath == "-";
    std::error_code code;
    if (isStandardOutput && json)
      return makeError("with --json, --dump-smt needs a file: --dump-smt=FILE");
    if (checker.solver.dump =
            &dump.emplace(isStandardOutput ? "-" : dumpPath.c_str(), code);
        code)
      return makeError("cannot write to '{0}': {1}", dumpPath.getValue(),
                       code.message());
    *dump << "; The queries of `lockstep check`. What normal forms settle "
             "needs none.\n";
    out = isStandardOutput ? &llvm::errs() : out;
  }

  // One bad file does not cost the others their verdicts.
  for (const std::string &path : *files)
    if (Error error = against.empty() ? checkFile(path, checker)
                                      : compareFiles(checker)) {
      if (!against.empty())
        return error;
      hasBadFile = true;
      printBadFile(path, std::move(error), json);
    }

  if (!json && tally.total() > 1)
    *out << tally.str() << '\n';
  out->flush();
  if (tally.total() > 0 && tally[Verdict::Unchanged] == tally.total())
    llvm::WithColor::warning(llvm::errs(), "lockstep")
        << "nothing changed, so nothing was checked\n";
  int code = tally.exitCode();
  if (code == 1 || code == 4)
    return code;
  return hasBadFile ? 2 : findingsOnly ? 0 : code;
}

Expected<int> runCheck(const Invocation &invocation) {
  return CheckCommand(invocation).run();
}

} // namespace lockstep
