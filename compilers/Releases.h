// What differs between releases of MLIR. Lockstep's own dialects follow one
// release; text of any other passes through the one table in Releases.cpp.

#ifndef LOCKSTEP_COMPILERS_RELEASES_H
#define LOCKSTEP_COMPILERS_RELEASES_H

#include "support/LLVM.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace lockstep {

/// A major version.
using Release = unsigned;
constexpr Release ownRelease = 22;

/// Whether `release` has the op or the pass `feature`. `op{}` asks about the
/// op's optional attributes.
bool hasFeature(Release release, StringRef feature);

/// Changes the words of `text`, as `release` wrote it, so that we can parse it.
/// Lines keep their numbers.
std::string upgradeText(StringRef text, Release release);

/// Rewrites what `root` holds, as `release` wrote it, into our own ops. The IR
/// need not verify before.
void upgrade(mlir::Operation *root, Release release);

/// Spells a generated program, or a pass, the way that `release` reads it.
std::string respell(std::string text, Release release);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_RELEASES_H
