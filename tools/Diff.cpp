#include "oracles/Diff.h"
#include "tools/Flags.h"

namespace lockstep {

Expected<int> runDiff(const Invocation &invocation) {
  Shown<cl::list<std::string>> paths("", "", "<file or folder>...",
                                     cl::Positional, cl::OneOrMore);
  PipelineFlags pipelineFlags(invocation);
  CompilerFlags compilerFlags;
  JSONFlag json;
  invocation.parse();

  auto files = findFiles(paths);
  auto upstream = compilerFlags.create(),
       own = Compiler::create("own", compilerFlags.limits());
  if (!files || !upstream || !own)
    return joinErrors(files.takeError(),
                      joinErrors(upstream.takeError(), own.takeError()));
  Checker theirs(**upstream, {.explains = false}),
      ours(**own, {.explains = false});

  int64_t numChunks = 0, numIntended = 0, numOthers = 0, numAgreeing = 0;
  for (const std::string &path : *files) {
    Expected<TestFile> file = TestFile::load(path);
    if (!file)
      return file.takeError();
    for (auto [number, chunk] : llvm::enumerate(file->chunks)) {
      ++numChunks;
      std::vector<Disagreement> found = diffDialects(chunk.text, theirs);
      // A file with no RUN line still has its syntax compared.
      auto pipelines = pipelineFlags.pipelinesFor(*file, number);
      if (!pipelines && pipelineFlags.isGiven())
        return pipelines.takeError();
      std::vector<Pipeline> given =
          llvm::expectedToOptional(std::move(pipelines))
              .value_or(std::vector<Pipeline>());
      if (llvm::none_of(found, [](const Disagreement &one) {
            return one.aspect == "verifier";
          })) {
        for (const Pipeline &pipeline : given)
          llvm::append_range(found,
                             diffPasses(chunk.text, pipeline, ours, theirs));
        llvm::append_range(found,
                           diffExecution(chunk.text,
                                         given.empty() ? Pipeline() : given[0],
                                         ours, theirs, numAgreeing));
      }

      for (const Disagreement &one : found) {
        ++(one.reason.empty() ? numOthers : numIntended);
        if (json)
          printJSON(llvm::json::Object{{"file", toUTF8(chunk.file)},
                                       {"line", chunk.lineOffset + 1},
                                       {"aspect", one.aspect},
                                       {"message", toUTF8(one.message)},
                                       {"intended", !one.reason.empty()},
                                       {"reason", one.reason}});
        else
          llvm::outs() << text("{0}:{1}: {2}: {3}: {4}\n", chunk.file,
                               chunk.lineOffset + 1,
                               one.reason.empty() ? "differs" : "intended",
                               one.aspect, one.message);
      }
    }
  }
  if (!json)
    llvm::outs() << text(
        "{0}: {1}, and {2} intended; {3} agreed with upstream's execution\n",
        counted(numChunks, "program"), counted(numOthers, "difference"),
        numIntended, counted(numAgreeing, "function"));
  return numOthers > 0 ? 1 : 0;
}

} // namespace lockstep
