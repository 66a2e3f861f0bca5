#include "oracles/xegpu/Footprint.h"

namespace lockstep::xegpu {

namespace {
/// Who reads, or who writes, each address of one buffer.
struct Footprint {
  void add(const Touch &touch) {
    if (touch.when.isTrue())
      always[touch.address] |= touch.by;
    else
      sometimes[touch.address].push_back(touch);
  }

  /// When `touch` is by others than the address is given to. One that is given
  /// to nobody is free: a stray write shows as a value, and a compiler may read
  /// ahead.
  Term excludes(const Touch &touch) const {
    Subgroups owners = always.lookup(touch.address);
    if ((touch.by & ~owners) == 0)
      return {};
    Term isGiven = Term::boolean(owners != 0), isAllowed;
    for (const Touch &claim : sometimes.lookup(touch.address)) {
      isGiven |= claim.when;
      if ((touch.by & ~owners & ~claim.by) != 0)
        continue;
      if (claim.when == touch.when)
        return {};
      isAllowed |= claim.when;
    }
    return touch.when & isGiven & !isAllowed;
  }

  DenseMap<int64_t, Subgroups> always;
  DenseMap<int64_t, SmallVector<Touch, 1>> sometimes;
};
} // namespace

void Trespass::find(const Workgroup &source, const Workgroup &target,
                    unsigned numMemories) {
  auto keyOf = [](const Access &access) {
    return std::tuple(access.memory, access.elementType,
                      static_cast<unsigned>(access.kind));
  };
  DenseMap<std::tuple<unsigned, Type, unsigned>, Footprint> footprints;
  for (const Access &access : source.log)
    if (access.memory < numMemories)
      access.forEachTouch([&footprint = footprints[keyOf(access)]](
                              const Touch &touch) { footprint.add(touch); });

  for (const Access &access : target.log) {
    auto footprint = footprints.find(keyOf(access));
    if (footprint == footprints.end() || !access.hasKnownOwners ||
        when.isTrue())
      continue;
    access.forEachTouch([&](const Touch &touch) {
      Term isExcluded = footprint->second.excludes(touch);
      if (isExcluded.isTrue() && !when.isTrue()) {
        Subgroups owners = footprint->second.always.lookup(touch.address);
        description =
            text("{0} of {1} {2} {3}, which the layout gives to {4}",
                 access.op->getName(), nameOf(touch.by & ~owners),
                 access.kind == Access::Kind::Read ? "reads" : "writes",
                 source.shared[access.memory].describe(touch.address,
                                                       access.elementType),
                 nameOf(owners));
      }
      when |= isExcluded;
    });
  }
}

} // namespace lockstep::xegpu
