#include "fuzzers/Campaign.h"
#include "tools/Hunt.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace lockstep {

using namespace std::chrono_literals;

static Expected<std::vector<Seed>> readSeeds(ArrayRef<std::string> paths) {
  Expected<std::vector<std::string>> files = findFiles(paths);
  if (!files)
    return files.takeError();
  std::vector<Seed> seeds;
  for (const std::string &path : *files) {
    Expected<TestFile> file = TestFile::load(path);
    if (!file)
      return file.takeError();
    for (auto [number, chunk] : llvm::enumerate(file->chunks))
      if (std::string text = withoutPipelines(chunk.text);
          !StringRef(text).trim().empty())
        seeds.push_back({toUTF8(llvm::sys::path::filename(path)), text,
                         llvm::expectedToOptional(file->pipelinesFor(number))
                             .value_or(std::vector<Pipeline>())});
  }
  if (!paths.empty() && seeds.empty())
    return makeError("--corpus: there is no program in '{0}'", paths[0]);
  return seeds;
}

Expected<int> runFuzz(const Invocation &invocation) {
  Shown<cl::list<std::string>> families("", "", "[family]...", cl::Positional);
  DurationFlag time(
      "time", "How long to run. By default a minute, unless --checked is given",
      60s);
  Flag<int64_t> checked(
      "checked", "N",
      "Stop when this many programs have been changed and compared",
      cl::init(INT64_MAX));
  Flag<uint64_t> seed(
      "seed", "N",
      "The same seed gives the same programs. By default a new one");
  Flag<bool> resume("resume", "",
                    "Take up the corpus in --out, and go on where the seed "
                    "left off. The default unless --seed is given");
  Shown<cl::list<std::string>> corpus(
      "corpus", "path", "Check and mutate the programs in this file or folder");
  Flag<double> mutantShare(
      "mutant-share", "fraction",
      "How many of a family's programs are mutants of earlier ones",
      cl::init(CampaignOptions().mutantShare));
  Flag<double> solverShare("solver-share", "fraction",
                           "How much of the time may go to Z3",
                           cl::init(CampaignOptions().solverShare));
  PipelineFlags pipelineFlags(invocation);
  Hunt hunt(/*timeLimit=*/1s, {.numTrials = 8,
                               .maxRunSteps = 2'000'000,
                               .maxProofSteps = 200'000,
                               .solverTimeout = 200ms,
                               .explains = false});
  invocation.parse();

  for (const Flag<double> *share : {&mutantShare, &solverShare})
    if (double value = *share; !(value >= 0 && value <= 1))
      return makeError("--{0} takes a number from 0 to 1", share->ArgStr);
  bool hasSeed = seed.getNumOccurrences() > 0;
  CampaignOptions options{
      .seed = hasSeed ? seed : llvm::sys::Process::GetRandomNumber(),
      .resumes = resume.getNumOccurrences() > 0 ? resume : !hasSeed,
      .mutantShare = mutantShare,
      .solverShare = solverShare,
      .maxChecked = checked};
  if (time.getNumOccurrences() || !checked.getNumOccurrences())
    options.duration = time.get();
  if (pipelineFlags.isGiven())
    if (Error error = pipelineFlags.given().moveInto(options.pipeline))
      return error;
  if (Error error = readSeeds(corpus).moveInto(options.seeds))
    return error;
  auto compiler = hunt.compilerFlags.create();
  if (!compiler)
    return compiler.takeError();
  if (!families.empty() || corpus.empty())
    if (Error error = chooseGenerators(families, [&](StringRef probe) {
                        return (*compiler)->compile(probe, {}).isDone();
                      }).moveInto(options.families))
      return error;
  // The scripts of such a family are of no use to the user's own passes.
  if (families.empty() && options.pipeline)
    std::erase_if(options.families, std::not_fn(&Generator::isOwn));
  compiler->reset();
  return hunt.run([&](Crew &crew) { return runCampaign(options, crew); },
                  options.seed);
}

} // namespace lockstep
