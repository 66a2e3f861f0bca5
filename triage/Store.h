// A folder of findings, one subfolder for each cause.

#ifndef LOCKSTEP_TRIAGE_STORE_H
#define LOCKSTEP_TRIAGE_STORE_H

#include "triage/Cause.h"

namespace lockstep {

/// Where a fault came from: program number `program` of the sequence `seed`.
struct Origin {
  std::string family;
  uint64_t seed = 0, program = 0;
};

/// Every write is a rename, so an interrupted campaign leaves nothing half
/// written, and several may share a folder.
class Store {
public:
  /// The layout of `finding.json`.
  static constexpr int formatVersion = 1;

  /// Creates the folder if need be. Fails if it cannot be written.
  static Expected<Store> open(StringRef folder);

  /// Writes a finding with a count of 0, unless it is there already.
  Error add(const Cause &cause, const Fault &fault, const Origin &origin,
            Compiler &compiler) const;
  Error raiseCount(StringRef id, int64_t amount) const;
  /// Keeps a program that is not a finding, but that someone should look at.
  Error keep(StringRef subfolder, StringRef name, StringRef text) const;

  std::string pathOf(StringRef id) const;

private:
  explicit Store(StringRef folder) : folder(folder) {}

  std::string folder;
};

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_STORE_H
