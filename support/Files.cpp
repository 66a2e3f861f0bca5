#include "support/Files.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;

namespace lockstep {

static Error cannotRead(const Twine &path, std::error_code code) {
  return makeError("cannot read '{0}': {1}", path.str(), code.message());
}

Expected<std::string> readFile(const Twine &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return cannotRead(path, buffer.getError());
  return (*buffer)->getBuffer().str();
}

Expected<std::vector<std::string>> listFolder(const Twine &folder) {
  std::vector<std::string> paths;
  std::error_code code;
  for (fs::directory_iterator entry(folder, code), end; entry != end && !code;
       entry.increment(code))
    if (!llvm::sys::path::filename(entry->path()).starts_with('.'))
      paths.push_back(entry->path());
  if (code && code != std::errc::no_such_file_or_directory)
    return cannotRead(folder, code);
  llvm::sort(paths);
  return paths;
}

Error checkWrite(std::error_code code, const Twine &path) {
  return code ? makeError("cannot write to '{0}': {1}", path.str(),
                          code.message())
              : Error::success();
}

static std::error_code write(const Twine &path, StringRef contents,
                             Durability durability) {
  int descriptor = -1;
  if (std::error_code code = fs::openFileForWrite(path, descriptor))
    return code;
  llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true,
                           /*unbuffered=*/true);
  out << contents;
  std::error_code code;
  if (durability == Durability::SurvivesPowerCut && fdatasync(descriptor) != 0)
    code = llvm::errnoAsErrorCode();
  out.close();
  code = out.has_error() ? out.error() : code;
  out.clear_error();
  return code;
}

Error replaceFile(const Twine &path, const Twine &draft, StringRef contents,
                  Durability durability) {
  std::error_code code = write(draft, contents, durability);
  if (code || (code = fs::rename(draft, path)))
    std::ignore = fs::remove(draft);
  return checkWrite(code, path);
}

Expected<Descriptor> lockFile(const Twine &path) {
  Descriptor file(open(path.str().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (file.get() < 0 ||
      llvm::sys::RetryAfterSignal(-1, flock, file.get(), LOCK_EX) != 0)
    return checkWrite(llvm::errnoAsErrorCode(), path);
  return file;
}

} // namespace lockstep
