// A folder of findings, one subfolder for each cause.

#ifndef LOCKSTEP_TRIAGE_STORE_H
#define LOCKSTEP_TRIAGE_STORE_H

#include "support/Files.h"
#include "triage/Finding.h"

#include "llvm/ADT/StringSet.h"

namespace lockstep {

/// Every write is a rename under the folder's lock. So no crash and no full
/// disk leaves anything half written, and campaigns on many machines may share
/// a folder.
class Store {
public:
  /// Creates the folder if need be. Fails if it cannot be written.
  static Expected<Store> open(StringRef folder);

  /// Files a finding. If its cause is there already, that gains its count, and
  /// its program too if that is clearer.
  Error add(const Finding &finding) const;
  /// Reads the finding in `path` and writes what `change` changes, but never
  /// over a file that someone has edited.
  static Error update(StringRef path, function_ref<void(Finding &)> change);
  /// Keeps a file that is not a finding. `name` may have folders.
  Error keep(const Twine &name, StringRef contents,
             Durability durability = Durability::SurvivesPowerCut) const;

  std::string pathOf(const Twine &name) const;
  std::string pathOf(const Finding &finding) const;

private:
  explicit Store(StringRef folder) : folder(folder) {}

  std::string folder;
};

/// Whether `path` is the folder of one finding.
bool isFindingFolder(const Twine &path);

/// The folders of the findings that `path` names: a finding, one of its files,
/// or a store.
Expected<std::vector<std::string>> findFindings(StringRef path);

/// The ids of those findings.
Expected<llvm::StringSet<>> readIds(StringRef path);

} // namespace lockstep

#endif // LOCKSTEP_TRIAGE_STORE_H
