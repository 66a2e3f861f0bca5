#include "fuzzers/Corpus.h"

#include "fuzzers/Steering.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace lockstep {

using llvm::sys::path::filename;

/// A DenseSet keeps the largest keys for itself.
static constexpr uint64_t keyMask = UINT64_MAX >> 1;

Expected<Corpus> Corpus::load(const Store &store) {
  Corpus corpus;
  auto folders = listFolder(store.pathOf("corpus"));
  if (!folders)
    return folders.takeError();
  for (const std::string &folder : *folders) {
    if (!llvm::sys::fs::is_directory(folder))
      continue;
    auto paths = listFolder(folder);
    if (!paths)
      return paths.takeError();
    for (const std::string &path : *paths) {
      if (Error error = readFile(path).moveInto(
              corpus.groups[filename(folder)].emplace_back()))
        return error;
      if (uint64_t novelty = 0; llvm::to_integer(filename(path), novelty, 16))
        corpus.seen.insert(novelty & keyMask);
    }
  }
  return corpus;
}

static SmallVector<StringRef> opsOf(StringRef text) {
  return llvm::filter_to_vector(
      wordsOf(text), [](StringRef word) { return word.contains('.'); });
}

std::optional<uint64_t> Corpus::findNovelty(const Job &job,
                                            const Report &report) {
  const Result *fault = report.finding();
  if (job.pipeline.passes.empty() || (!fault && report.output.empty()))
    return std::nullopt;
  std::string pass = fault ? fault->pass : job.pipeline.passes.back().str();
  SmallVector<StringRef> before = opsOf(job.text), changed;
  if (fault && fault->verdict == Verdict::Miscompile)
    changed = before;
  else if (!fault)
    std::ranges::set_symmetric_difference(before, opsOf(report.output),
                                          std::back_inserter(changed));

  std::optional<uint64_t> novelty;
  uint64_t ofPass = llvm::xxh3_64bits(fault ? pass + '!' : pass);
  for (StringRef op : changed)
    if (uint64_t key =
            (ofPass + llvm::xxh3_64bits(op) + llvm::is_contained(before, op)) &
            keyMask;
        seen.insert(key).second)
      novelty = key;
  return novelty;
}

Error Corpus::add(StringRef group, uint64_t novelty, std::string test,
                  const Store &store) {
  std::string name = text("corpus/{0}/{1:x-16}", group, novelty);
  const std::string &kept = groups[group].emplace_back(std::move(test));
  if (llvm::sys::fs::exists(store.pathOf(name)))
    return Error::success();
  return store.keep(name, kept, Durability::SurvivesKill);
}

} // namespace lockstep
