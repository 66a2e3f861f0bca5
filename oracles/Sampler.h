#ifndef LOCKSTEP_ORACLES_SAMPLER_H
#define LOCKSTEP_ORACLES_SAMPLER_H

#include "oracles/Sizes.h"

namespace lockstep {

/// Makes concrete inputs. Each trial has a flavour of its own: small numbers on
/// which floats are exact, edge values, arbitrary bits, valid indices.
class Sampler {
public:
  /// The constants of `functions`, and their neighbours, are edge values too.
  explicit Sampler(ArrayRef<Operation *> functions);

  Input sample(ArrayRef<Type> types, const Sizes &sizes, unsigned trial) const;

  /// A size just past one or two times an index constant, which may be a tile
  /// size or a limit. 0 if there is no such constant.
  int64_t drawOutlier(Random &random) const;

private:
  std::shared_ptr<std::vector<Term>> constants;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SAMPLER_H
