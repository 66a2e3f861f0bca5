#include "fuzzers/Logbook.h"

#include "compilers/TestFile.h"

namespace lockstep {

/// Beyond the first few, a campaign puts up with one failure in this many.
static constexpr int64_t programsPerFailure = 1000;

void Logbook::Watch::print(raw_ostream &out) const {
  logbook.hasCrashed = true;
  out << "Running a campaign\n";
}

void Logbook::hold(const Job &job) {
  input[withRunLine(job.pipeline, job.text)
            .copy(input.data(), input.size() - 1)] = '\0';
}

Expected<bool> recoverFromCrash(MutableArrayRef<Logbook> logbooks, Crew &crew,
                                uint64_t seed) {
  Progress progress = crew.record([](Progress &shared) {
    ++shared.programs;
    shared.verdicts.add(Verdict::InternalError);
    return shared;
  });
  int64_t numFailures = progress.verdicts[Verdict::InternalError];
  // A process that is killed, as for want of memory, cannot say by whose fault.
  bool isKnown = llvm::any_of(logbooks, std::mem_fn(&Logbook::hasCrashed));
  for (auto [job, logbook] : llvm::enumerate(logbooks)) {
    bool isSuspect = std::exchange(logbook.hasCrashed, false) || !isKnown;
    logbook.numSteps += isSuspect;
    if (isSuspect && numFailures <= maxKept)
      if (Error error = crew.collector.store.keep(
              text("internal-errors/{0}-crash-{1}-{2}.mlir", seed, numFailures,
                   job),
              text("{0}// Lockstep died {1}.\n", logbook.input.data(),
                   logbook.input[0] ? "while at this program"
                                    : "between two programs")))
        return error;
    logbook.release();
  }
  if (Error error = crew.collector.recall())
    return error;
  return numFailures <= maxKept + progress.programs / programsPerFailure;
}

} // namespace lockstep
