// Results as people and scripts read them.

#ifndef LOCKSTEP_TRIAGE_RENDER_H
#define LOCKSTEP_TRIAGE_RENDER_H

#include "compilers/TestFile.h"
#include "triage/Cause.h"

namespace lockstep {

/// The result's message, with the guilty pass in front if there is one.
std::string headline(const Result &result);

/// `text` with the bytes that could steer a terminal made visible.
std::string printable(StringRef text);

/// The labelled lines that go below a headline, the top of a stack included.
using Details = std::vector<std::pair<std::string, std::string>>;
Details detailsOf(const Result &result);
std::string showDetails(const Details &details);

/// Prints a result as a compiler diagnostic. `replay` is shown below a finding.
void printResult(raw_ostream &out, const Result &result, const Chunk &chunk,
                 StringRef replay = "");

llvm::json::Object toJSON(const Result &result, const Chunk &chunk);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_RENDER_H
