#include "fuzzers/Pile.h"
#include "tools/Hunt.h"
#include "triage/Render.h"

namespace lockstep {

Expected<int> runTriage(const Invocation &invocation) {
  Shown<cl::list<std::string>> paths("", "", "<file or folder>...",
                                     cl::Positional, cl::OneOrMore);
  PipelineFlags pipelineFlags(invocation);
  Hunt hunt(ProcessLimits().time, {.explains = false});
  invocation.parse();

  Pile pile;
  if (Error error = findFiles(paths, isArtifact).moveInto(pile.files))
    return error;
  if (pipelineFlags.isGiven())
    if (Error error = pipelineFlags.given().takeError())
      return error;
  pile.pipelinesFor =
      std::bind_front(&PipelineFlags::pipelinesFor, &pipelineFlags);
  pile.onResult = [&](const Chunk &chunk, const Result &result,
                      StringRef folder) {
    if (hunt.json) {
      llvm::json::Object line = toJSON(result, chunk);
      line["dir"] =
          folder.empty() ? llvm::json::Value(nullptr) : toUTF8(folder);
      printJSON(std::move(line));
    } else if (folder.empty()) {
      printResult(llvm::outs(), result, chunk);
    } else {
      llvm::outs() << printable(text("{0}:{1}: {2}", chunk.file,
                                     chunk.lineOffset + 1, folder))
                   << '\n';
    }
    llvm::outs().flush();
  };
  bool hasBadFile = false;
  pile.onBadFile = [&](StringRef path, Error error) {
    hasBadFile = true;
    printBadFile(path, std::move(error), hunt.json);
  };
  Expected<int> code =
      hunt.run([&](Crew &crew) { return triagePile(pile, crew); });
  if (code && *code == 0 && hasBadFile)
    return exitCodeOf(Verdict::IllFormed);
  return code;
}

} // namespace lockstep
