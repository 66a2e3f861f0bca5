#include "triage/Collector.h"

#include "compilers/TestFile.h"
#include "triage/Reducer.h"

#include <sys/mman.h>
#include <unistd.h>

namespace lockstep {

static Report checkQuietly(const Job &job, Compiler &compiler, Effort effort,
                           std::optional<Outcome> outcome = {}) {
  effort.explains = false;
  effort.solverTimeout = confirmingTime(effort);
  return Checker(compiler, effort)
      .check(job.text, job.pipeline, std::move(outcome));
}

Expected<Report> checkAfresh(const Job &job, const Checker &like,
                             const ProcessLimits &limits) {
  auto fresh = Compiler::create(like.compiler.name, limits);
  if (!fresh)
    return fresh.takeError();
  return checkQuietly(job, **fresh, like.effort);
}

/// How many fresh processes of `count` show `fault` too. Counts no further once
/// it is neither all nor none.
static Expected<int> countSightings(const Fault &fault, int count,
                                    const Checker &checker,
                                    const ProcessLimits &limits) {
  std::unique_ptr<Compiler> fresh;
  std::optional<Outcome> confirmed;
  int numSeen = 0;
  for (int tries = 0; tries < count && (numSeen == 0 || numSeen == tries);
       ++tries) {
    if (!fresh || !fresh->isSlowToStart())
      if (Error error =
              Compiler::create(checker.compiler.name, limits).moveInto(fresh))
        return error;
    Outcome outcome = fresh->compile(fault.job.text, fault.job.pipeline);
    if (!confirmed || confirmed->status != outcome.status ||
        confirmed->output != outcome.output) {
      Report report = checkQuietly(fault.job, *fresh, checker.effort, outcome);
      if (!report.finding() ||
          report.finding()->verdict != fault.result().verdict)
        continue;
      confirmed = std::move(outcome);
    }
    ++numSeen;
  }
  return numSeen;
}

Collector::Collector(Store store, const ProcessLimits &limits)
    : store(std::move(store)), limits(limits),
      notes(memfd_create("notes", MFD_CLOEXEC)) {}

void Collector::takeNotes() const {
  std::string lines;
  for (const auto &[folder, entry] : entries)
    lines += text("{0} {1}", entry.saved, folder) + '\0';
  // They only grow, so one write replaces them.
  std::ignore = pwrite(notes.get(), lines.data(), lines.size(), 0);
}

Error Collector::recall() {
  Expected<std::string> lines = readFile("/proc/self/fd/" + Twine(notes.get()));
  if (!lines)
    return lines.takeError();
  for (StringRef line : llvm::split(*lines, '\0')) {
    auto [count, folder] = line.split(' ');
    Entry entry;
    if (!llvm::to_integer(count, entry.saved) || !isFindingFolder(folder))
      continue;
    if (Error error = Finding::load(folder).moveInto(entry.finding))
      return error;
    entry.finding.count = entry.saved;
    entries[folder.str()] = std::move(entry);
  }
  return Error::success();
}

Collector::Entry *Collector::countRepeat(const Cause &symptom,
                                         const Result &result) {
  auto known = bySymptom.find(symptom);
  if (known == bySymptom.end())
    return nullptr;
  // It may make a better example than the one that there is.
  Finding &finding = known->second->finding;
  if (finding.isFlaky ? llvm::has_single_bit<uint64_t>(finding.count)
                      : finding.isOnBadInput > result.isOnBadInput)
    return nullptr;
  ++finding.count;
  return known->second;
}

Expected<Collector::Entry *>
Collector::file(const Fault &fault, const Origin &origin, Checker &checker) {
  Finding finding =
      Finding::of(fault, Cause::of(fault, checker), origin, checker);
  std::unique_lock lock(mutex);
  if (auto known = entries.find(store.pathOf(finding));
      known != entries.end() && !finding.isClearerThan(known->second.finding)) {
    ++known->second.finding.count;
    return &known->second;
  }
  lock.unlock();
  // Each sight of a hang costs the whole time limit.
  int numTries = finding.cause.verdict == Verdict::Hang ? 1 : numConfirmations;
  // A worker gets no more memory than it had, as a pass may fill all of it. So
  // where it ran out, the fault cannot be confirmed.
  const Compiler &first = checker.compiler;
  ProcessLimits confirming = first.isSlowToStart() ? limits : first.limits;
  bool wasCramped = confirming.memoryBytes < limits.memoryBytes &&
                    StringRef(fault.result().message).contains("out of memory");
  Expected<int> numSeen =
      countSightings(fault, wasCramped ? 0 : numTries, checker, confirming);
  if (!numSeen)
    return numSeen.takeError();
  // An earlier program of the campaign has likely damaged the worker.
  if (*numSeen == 0 && !wasCramped && origin.program && !first.isSlowToStart())
    return nullptr;
  finding.isFlaky = *numSeen < numTries;
  if (Error error = store.add(finding))
    return error;

  lock.lock();
  auto [place, isNew] = entries.try_emplace(store.pathOf(finding));
  Entry &entry = place->second;
  if (isNew)
    news.push_back(finding);
  int64_t count = entry.finding.count + 1;
  if (isNew || finding.isClearerThan(entry.finding))
    entry.finding = std::move(finding);
  entry.finding.count = count;
  ++entry.saved;
  takeNotes();
  return &entry;
}

Expected<std::string> Collector::add(Fault fault, const Origin &origin,
                                     Checker &checker,
                                     function_ref<bool()> isOver) {
  Cause symptom = Cause::ofSymptom(fault.result());
  bool isTelling = !isVague(fault.result());
  if (std::lock_guard lock(mutex); isTelling)
    if (Entry *entry = countRepeat(symptom, fault.result()))
      return store.pathOf(entry->finding);
  fault = reduce(std::move(fault), checker, isOver);

  // A program that is only half reduced has traits that it does not need, and
  // could make a second finding of a known cause.
  if (!fault.isReduced && !isTelling && isOver() &&
      llvm::any_of(findings(), [&](const Finding &finding) {
        return finding.cause.verdict == symptom.verdict &&
               finding.cause.pass == symptom.pass;
      })) {
    if (Error error =
            store.keep("unreduced/" + Cause::of(fault, checker).id() + ".mlir",
                       withRunLine(fault.job.pipeline, fault.job.text)))
      return error;
    return "";
  }

  Expected<Entry *> entry = file(fault, origin, checker);
  if (!entry)
    return entry.takeError();
  if (!*entry)
    return "";
  std::lock_guard lock(mutex);
  if (isTelling)
    bySymptom[symptom] = *entry;
  return store.pathOf((*entry)->finding);
}

Error Collector::saveCounts() {
  std::unique_lock lock(mutex);
  for (Entry &entry : llvm::make_second_range(entries)) {
    if (entry.finding.count == entry.saved)
      continue;
    Finding repeats = entry.finding;
    repeats.count -= entry.saved;
    repeats.lastSeen = timestamp();
    lock.unlock();
    if (Error error = store.add(repeats))
      return error;
    lock.lock();
    entry.saved += repeats.count;
  }
  takeNotes();
  return Error::success();
}

std::vector<Finding> Collector::findings() const {
  std::lock_guard lock(mutex);
  std::vector<Finding> all;
  for (const Entry &entry : llvm::make_second_range(entries))
    all.push_back(entry.finding);
  llvm::sort(all, std::mem_fn(&Finding::outranks));
  return all;
}

size_t Collector::numFindings() const {
  std::lock_guard lock(mutex);
  return entries.size();
}

std::vector<Finding> Collector::takeNews() {
  std::lock_guard lock(mutex);
  return std::exchange(news, {});
}

} // namespace lockstep
