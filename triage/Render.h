// Results as people and scripts read them.

#ifndef LOCKSTEP_TRIAGE_RENDER_H
#define LOCKSTEP_TRIAGE_RENDER_H

#include "compilers/TestFile.h"
#include "triage/Cause.h"

namespace lockstep {

/// The result's message, with the guilty pass in front if there is one.
std::string headline(const Result &result);

/// Prints a result as a compiler diagnostic. `replay` is shown below a finding.
void printResult(raw_ostream &out, const Result &result, const Chunk &chunk,
                 StringRef replay = "");

llvm::json::Object toJSON(const Result &result, const Chunk &chunk);

/// A draft report for upstream's tracker, in Markdown, that needs only stock
/// tools. `after` is the guilty pass's output.
std::string draftReport(const Fault &fault, StringRef after, StringRef version);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_RENDER_H
