#ifndef LOCKSTEP_ORACLES_XEGPU_FOOTPRINT_H
#define LOCKSTEP_ORACLES_XEGPU_FOOTPRINT_H

#include "reference/xegpu/Workgroup.h"

namespace lockstep::xegpu {

/// Whether subgroups touch elements that belong to others. A plain copy comes
/// out right under any layout, so values alone do not show that.
struct Trespass {
  /// Adds what `target` does against the layouts of `source`, in the first
  /// `numMemories` of the buffers that both share.
  void find(const Workgroup &source, const Workgroup &target,
            unsigned numMemories);

  Term when;
  /// The first one: who, with which op, and where.
  std::string description;
};

} // namespace lockstep::xegpu

#endif // LOCKSTEP_ORACLES_XEGPU_FOOTPRINT_H
