// What is notable about a program. Where a symptom says nothing of its cause,
// the traits that a reduced program still needs do.

#ifndef LOCKSTEP_TRIAGE_TRAITS_H
#define LOCKSTEP_TRIAGE_TRAITS_H

#include "dialects/MLIR.h"

#include <set>

namespace lockstep {

/// A trait that starts with `~` is plain: it only says what the program is
/// about, and counts if there is no other kind. One that starts with `=` bears
/// on values alone, and not on sizes. One that starts with `!` is decisive: the
/// reducer can always take it away, so where it stays no other counts.
using Traits = std::set<std::string>;

/// Empty for a program on one device with no script, or if `root` is null.
Traits traitsOf(Operation *root);

/// Whether a program with the traits `after` is notable in a new way.
bool gainsTrait(const Traits &before, const Traits &after);

/// The traits that count, without their marks.
std::vector<std::string> tellingTraits(const Traits &traits);
/// The first that could be why a size is wrong.
std::optional<std::string> traitOfSizes(const Traits &traits);

namespace linalg {
/// The family of a structured op, and empty for any other op.
StringRef classify(Operation *op);
} // namespace linalg

namespace shard {
Traits traitsOf(Operation *root);
/// The trait of a program that only moves data from sharding to sharding.
constexpr const char *onlyReshards = "~resharding";
} // namespace shard

namespace xegpu {
Traits traitsOf(Operation *root);
} // namespace xegpu

namespace transform {
Traits traitsOf(Operation *root);
/// What the transform scripts in `root` do.
std::set<std::string> stepsOf(Operation *root);
} // namespace transform

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_TRAITS_H
