// Making programs, checking them and collecting what goes wrong, until the time
// is up.
//
// Each job has its own share of the program numbers, and learns only from its
// own programs. So what it does follows from the seed, however fast the others
// run, and jobs on many machines need nothing but a shared folder.

#ifndef LOCKSTEP_FUZZERS_CAMPAIGN_H
#define LOCKSTEP_FUZZERS_CAMPAIGN_H

#include "fuzzers/Crew.h"
#include "generators/Generator.h"

namespace lockstep {

/// A program of the user's.
struct Seed {
  /// Without its folder.
  std::string file;
  std::string text;
  /// If there is none, they are drawn as for a generated program.
  std::vector<Pipeline> pipelines;
};

struct CampaignOptions {
  std::vector<const Generator *> families;
  std::vector<Seed> seeds;
  /// For every program, instead of passes that are drawn.
  std::optional<Pipeline> pipeline;
  uint64_t seed = 0;
  /// Whether to take up the store's corpus, and to go on after the last program
  /// that was made from `seed`.
  bool resumes = false;
  /// The share of a family's programs, from 0 to 1, that come from a tape of
  /// the corpus.
  double mutantShare = 0.25;
  /// The share of the time, from 0 to 1, that may go to the solver.
  double solverShare = 0.05;
  /// It ends after this long, or when this many programs have been checked.
  Clock::duration duration = Clock::duration::max() / 2;
  int64_t maxChecked = INT64_MAX;
};

/// Returns in a child process, as `outliveCrashes` does.
Expected<Progress> runCampaign(const CampaignOptions &options, Crew &crew);

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_CAMPAIGN_H
