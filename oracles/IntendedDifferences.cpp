#include "oracles/Diff.h"

namespace lockstep {

static constexpr IntendedDifference differences[] = {
    {"verifier", "^upstream crashes; ours rejects",
     "Where upstream's parser or verifier crashes, ours gives a diagnostic."},
    {"verifier", "has an unranked operand",
     "An unranked operand is rejected. Upstream takes it for a scalar, and its "
     "passes then crash."},
    {"verifier", "^upstream accepts it; ours rejects it: .*expects 1 init",
     "An op needs its `outs`. Upstream takes the last input for the init."},
    {"verifier", "^it has ops that we lack",
     "Ops outside our table are read in generic form only, and not compared."},
    {"verifier", "^upstream accepts it; ours rejects it: 'shard[.]",
     "The shard ops check their axes, dimensions, coordinates, halos and "
     "offsets, and that a grid has devices. Upstream lets many through."},
    {"verifier", "^upstream rejects it: .*(offsets|expected ':'); ours accepts",
     "A dimension that several axes split has their product of pieces, not "
     "their sum, and a sharding may be partial as in `mesh`."},
    {"verifier",
     "^upstream (rejects it: .*(cannot distribute|evenly distributed).*; ours "
     "accepts|accepts it; ours rejects it: .* has a layout)",
     "A layout has to fit its value in each dimension on its own. Upstream "
     "asks that of all dimensions in one way, and lets some misfits through."},
    {"verifier",
     "^upstream accepts it; ours rejects it: .*(to transpose by| "
     "positive|needs [0-9]+ offsets)",
     "The xegpu ops and types check their sizes, strides, offsets and "
     "permutations. Upstream ignores some, or only warns."},
    {"execution", "^contested, ",
     "Machine code may follow another reading that upstream's docs allow. "
     "Bufferization drops an init that the body never reads, even if the op "
     "writes only part of it."},
    {"pass", "^we lack a pass",
     "A pipeline with a pass that we do not reimplement is not compared."},
    {"printer",
     "^as upstream builds it, linalg.batch_reduce_matmul has a region|"
     "^ours in generic form .*arith.(extui|uitofp|fptoui).* in "
     "linalg.batch_reduce_matmul$",
     "The body of `linalg.batch_reduce_matmul` follows its `cast`. Upstream's "
     "always casts as signed."},
    {"matcher", R"(^transpose .*ours no, upstream \[\]$)",
     "An op that reads a scalar is not a transpose."},
    {"matcher", "^fill .*ours no",
     "An op that writes only part of its init is not a fill."},
    {"execution", "^not run: ",
     "A function is not run if Lockstep cannot interpret it or upstream cannot "
     "lower it."},
};

ArrayRef<IntendedDifference> intendedDifferences() { return differences; }

} // namespace lockstep
