#ifndef LOCKSTEP_ORACLES_LAUNCH_H
#define LOCKSTEP_ORACLES_LAUNCH_H

#include "support/Indices.h"

#include <map>

namespace lockstep {

/// How a GPU kernel is run, as far as the user says. The rest is taken from the
/// program.
struct Launch {
  /// The number of workgroups along x, y and z. Empty if it is not known.
  Ints grid;
  /// In each workgroup. 0 if it is not known.
  int64_t numSubgroups = 0;
  /// The values of integer arguments, by position.
  std::map<unsigned, int64_t> arguments;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_LAUNCH_H
