#include "oracles/Diff.h"

namespace lockstep {

static constexpr IntendedDifference differences[] = {
    {"verifier", "^upstream crashes; ours rejects", "Where upstream's parser or verifier crashes, ours gives a diagnostic."},
    {"verifier", "has an unranked operand", "An unranked operand is rejected. Upstream takes it for a scalar, and its passes then crash."},
    {"verifier", "^it has ops that we lack", "Ops outside our table are read in generic form only, and not compared."},
    {"pass", "^we lack a pass", "A pipeline with a pass that we do not reimplement is not compared."},
    {"matcher", "^fill .*ours no", "An op that writes only part of its init is not a fill."},
};

ArrayRef<IntendedDifference> intendedDifferences() { return differences; }

} // namespace lockstep
