// Reading and writing whole files, with errors that name the path.

#ifndef LOCKSTEP_SUPPORT_FILES_H
#define LOCKSTEP_SUPPORT_FILES_H

#include "support/ChildProcess.h"

#include <vector>

namespace lockstep {

Expected<std::string> readFile(const Twine &path);

/// The paths in `folder`, sorted, but for those whose name starts with a dot.
/// A folder that does not exist is empty.
Expected<std::vector<std::string>> listFolder(const Twine &folder);

/// Success if `code` is.
Error checkWrite(std::error_code code, const Twine &path);

enum class Durability : uint8_t { SurvivesKill, SurvivesPowerCut };

/// Writes `contents` to `draft` and renames that to `path`, so that `path` is
/// whole whatever happens. A draft that fails is removed.
Error replaceFile(const Twine &path, const Twine &draft, StringRef contents,
                  Durability durability = Durability::SurvivesPowerCut);

/// Waits until no other thread or process holds the file `path`, which it
/// creates. The lock lasts as long as the descriptor, and works over NFS.
Expected<Descriptor> lockFile(const Twine &path);

} // namespace lockstep

#endif // LOCKSTEP_SUPPORT_FILES_H
