#include "triage/Store.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace fs = llvm::sys::fs;

namespace lockstep {

static constexpr StringRef flakyFolder = "flaky";

namespace {
/// The right to write in a folder. Its holder drafts in one hidden subfolder,
/// so the next holder can sweep up after one that was killed.
class Writer {
public:
  static Error in(const Twine &folder, function_ref<Error(Writer &)> work) {
    Expected<Descriptor> lock = lockFile(folder + "/.lock");
    if (!lock)
      return lock.takeError();
    Writer writer{(folder + "/.draft").str()};
    std::ignore = fs::remove_directories(writer.draft);
    Error error = checkWrite(fs::create_directory(writer.draft), folder);
    if (!error)
      error = work(writer);
    std::ignore = fs::remove_directories(writer.draft);
    return error;
  }

  Error write(const Twine &path, StringRef contents,
              Durability durability = Durability::SurvivesPowerCut) const {
    return replaceFile(path, draft + "/part", contents, durability);
  }

  Error create(const Twine &path, const Finding &finding) const {
    for (const auto &[name, contents] : finding.files())
      if (Error error = write(draft + "/" + name, contents))
        return error;
    return checkWrite(fs::rename(draft, path), path);
  }

  Error update(StringRef path, function_ref<void(Finding &)> change) const {
    Expected<Finding> finding = Finding::load(path);
    if (!finding)
      return finding.takeError();
    auto before = finding->files();
    change(*finding);
    for (const auto &[old, fresh] : llvm::zip(before, finding->files())) {
      std::string file = (path + "/" + old.first).str();
      if (old == fresh ||
          (old != before.back() &&
           llvm::expectedToOptional(readFile(file)) != old.second))
        continue;
      if (Error error = write(file, fresh.second))
        return error;
    }
    return Error::success();
  }

  std::string draft;
};
} // namespace

Expected<Store> Store::open(StringRef folder) {
  if (Error error = checkWrite(fs::create_directories(folder), folder))
    return error;
  if (Error error = Writer::in(
          folder, [](Writer &) -> Error { return Error::success(); }))
    return error;
  return Store(folder);
}

std::string Store::pathOf(const Twine &name) const {
  return (StringRef(folder).rtrim('/') + "/" + name).str();
}

std::string Store::pathOf(const Finding &finding) const {
  return finding.isFlaky ? pathOf(flakyFolder + "/" + finding.id)
                         : pathOf(finding.id);
}

Error Store::add(const Finding &finding) const {
  std::string path = pathOf(finding);
  StringRef parent = llvm::sys::path::parent_path(path);
  if (Error error = checkWrite(fs::create_directories(parent), parent))
    return error;
  return Writer::in(parent, [&](Writer &writer) {
    if (!fs::exists(path))
      return writer.create(path, finding);
    return writer.update(path, [&](Finding &old) {
      // A person who has worked on the draft keeps the program that it shows.
      if (finding.isClearerThan(old) &&
          llvm::expectedToOptional(readFile(path + "/README.md")) ==
              draftReport(old)) {
        Finding replaced = std::exchange(old, finding);
        old.count = replaced.count;
        old.firstSeen = replaced.firstSeen;
        old.stored = std::move(replaced.stored);
      }
      old.count += finding.count;
      old.lastSeen = finding.lastSeen;
    });
  });
}

Error Store::update(StringRef path, function_ref<void(Finding &)> change) {
  return Writer::in(path + "/..", [&](Writer &writer) {
    return writer.update(path, change);
  });
}

Error Store::keep(const Twine &name, StringRef contents,
                  Durability durability) const {
  std::string path = pathOf(name);
  if (Error error = checkWrite(
          fs::create_directories(llvm::sys::path::parent_path(path)), path))
    return error;
  return Writer::in(folder, [&](Writer &writer) {
    return writer.write(path, contents, durability);
  });
}

bool isFindingFolder(const Twine &path) {
  return fs::exists(path + "/finding.json");
}

Expected<std::vector<std::string>> findFindings(StringRef path) {
  if (!fs::exists(path))
    return makeError("cannot read '{0}': there is no such folder", path);
  if (!fs::is_directory(path)) {
    StringRef parent = llvm::sys::path::parent_path(path);
    std::string folder = parent.empty() ? "." : parent.str();
    if (!isFindingFolder(folder))
      return makeError("'{0}' is not part of a finding; `lockstep triage` "
                       "makes findings from files",
                       path);
    return std::vector{folder};
  }
  if (isFindingFolder(path))
    return std::vector{path.rtrim('/').str()};
  std::vector<std::string> folders;
  for (const std::string &folder :
       {path.str(), (path.rtrim('/') + "/" + flakyFolder).str()}) {
    Expected<std::vector<std::string>> entries = listFolder(folder);
    if (!entries)
      return entries.takeError();
    llvm::copy_if(*entries, std::back_inserter(folders), isFindingFolder);
  }
  return folders;
}

Expected<llvm::StringSet<>> readIds(StringRef path) {
  Expected<std::vector<std::string>> folders = findFindings(path);
  if (!folders)
    return folders.takeError();
  llvm::StringSet<> ids;
  for (const std::string &folder : *folders) {
    Expected<Finding> finding = Finding::load(folder);
    if (!finding)
      return finding.takeError();
    ids.insert(finding->id);
  }
  return ids;
}

} // namespace lockstep
