#include "triage/Store.h"

#include "support/Version.h"
#include "triage/Render.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <fcntl.h>
#include <sys/file.h>

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

namespace lockstep {

static Error check(std::error_code code, const Twine &path) {
  return code ? makeError("cannot write to '{0}': {1}", path.str(),
                          code.message())
              : Error::success();
}

static Error writeFile(const Twine &path, StringRef text) {
  return llvm::writeToOutput(path.str(), [&](raw_ostream &out) {
    out << text;
    return Error::success();
  });
}

Expected<Store> Store::open(StringRef folder) {
  std::error_code code = fs::create_directories(folder);
  if (Error error =
          check(code ? code : fs::access(folder + "/.", fs::AccessMode::Write),
                folder))
    return error;
  return Store(folder);
}

std::string Store::pathOf(StringRef id) const {
  return text("{0}/{1}", StringRef(folder).rtrim('/'), id);
}

Error Store::add(const Cause &cause, const Fault &fault, const Origin &origin,
                 Compiler &compiler) const {
  std::string path = pathOf(cause.id());
  if (fs::exists(path))
    return Error::success();
  const Result &result = fault.result();
  std::string after = fault.report.output;
  if (result.verdict == Verdict::Miscompile)
    after = compiler
                .compile(fault.job.text, fault.job.pipeline,
                         {CompileOptions::Output::Custom})
                .output;
  json::Value facts = json::Object{
      {"format", formatVersion},
      {"id", cause.id()},
      {"verdict", nameOf(cause.verdict)},
      {"pass", cause.pass.empty() ? json::Value(nullptr) : cause.pass},
      {"features", json::Array(llvm::map_range(cause.features, toUTF8))},
      {"message", toUTF8(headline(result))},
      {"lower_rank", result.isOnBadInput},
      {"versions",
       json::Object{{"lockstep", version}, {"mlir", compiler.version}}},
      {"family", origin.family},
      {"seed", origin.seed},
      {"program", origin.program},
      {"count", 0}};

  llvm::SmallString<128> draft;
  fs::createUniquePath(pathOf(".draft-%%%%%%%%"), draft,
                       /*MakeAbsolute=*/false);
  if (Error error = check(fs::create_directory(draft), folder))
    return error;
  llvm::scope_exit cleanUp(
      [&] { std::ignore = fs::remove_directories(draft); });
  for (const auto &[name, contents] :
       {std::pair("case.mlir", withRunLine(fault.job.pipeline, fault.job.text)),
        {"after.mlir",
         after.empty() ? "// The compiler gave no output.\n" : after},
        {"finding.json", text("{0:2}\n", facts)},
        {"README.md", draftReport(fault, after, compiler.version)}})
    if (Error error = writeFile(draft + "/" + name, contents))
      return error;
  // Another campaign may have got there first, which is as good.
  std::error_code code = fs::rename(draft, path);
  return fs::exists(path) ? Error::success() : check(code, path);
}

Error Store::raiseCount(StringRef id, int64_t amount) const {
  Descriptor lock(::open(pathOf(id).c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  std::string path = pathOf(id) + "/finding.json";
  auto file = llvm::MemoryBuffer::getFile(path);
  if (!file)
    return llvm::createFileError(path, file.getError());
  Expected<json::Value> facts = json::parse((*file)->getBuffer());
  if (!facts)
    return llvm::createFileError(path, facts.takeError());
  json::Object *object = facts->getAsObject();
  if (!object || object->getInteger("format") != formatVersion)
    return makeError("'{0}' is not a finding of format {1}", path,
                     formatVersion);
  (*object)["count"] = object->getInteger("count").value_or(0) + amount;
  return writeFile(path, text("{0:2}\n", *facts));
}

Error Store::keep(StringRef subfolder, StringRef name, StringRef text) const {
  if (Error error = check(fs::create_directories(pathOf(subfolder)), folder))
    return error;
  return writeFile(pathOf(subfolder) + "/" + name, text);
}

} // namespace lockstep
