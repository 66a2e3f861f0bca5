#include "fuzzers/Breeder.h"

#include "compilers/TestFile.h"
#include "generators/Mutation.h"

namespace lockstep {

/// One program in this many is broken on purpose. It and one more are diffed.
/// Where a compiler is slow to start, each that it rejects costs several
/// processes.
static constexpr unsigned damageInterval = 64, rareDamageInterval = 512;
static constexpr int maxMutationTries = 8;
/// The corpus's group for the descendants of the user's seeds.
static constexpr StringRef descendants = "programs";

Specimen Breeder::generate(uint64_t program, Tape &dice) {
  size_t numFamilies = options.families.size();
  const Generator &generator = *options.families[program % numFamilies];
  unsigned phase =
      (program / numFamilies + 1) %
      (checker.compiler.isSlowToStart() ? rareDamageInterval : damageInterval);
  Specimen specimen{.origin = {generator.family.str(), options.seed, program},
                    .isDamaged = generator.isOwn && phase == 0,
                    .isDiffed = generator.isOwn && phase <= 1};

  Tape tape(options.seed, program);
  if (ArrayRef<std::string> tapes = corpus[generator.family];
      !tapes.empty() && dice.below(1000) < 1000 * options.mutantShare) {
    auto any = [&] {
      return llvm::arrayRefFromStringRef(tapes[dice.below(tapes.size())]);
    };
    ArrayRef<uint8_t> parent = any(), donor = any();
    tape.prepend(mutateTape(parent, donor, dice));
    specimen.origin.isMutant = true;
  }
  specimen.job = source.generate(generator, tape, *checker.context);
  if (options.pipeline)
    specimen.job.pipeline = *options.pipeline;
  if (specimen.isDamaged)
    specimen.job.text = damage(specimen.job.text, tape);
  else
    specimen.genome = llvm::toStringRef(tape.used());
  return specimen;
}

Pipeline Breeder::drawPipeline(const Seed &seed, Tape &dice) {
  if (options.pipeline)
    return *options.pipeline;
  if (!seed.pipelines.empty())
    return dice.pick(seed.pipelines);
  std::string text = upgradeText(seed.text, checker.compiler.release);
  auto likely = llvm::filter_to_vector(generators(), [&](const Generator &one) {
    return StringRef(text).contains(one.family.str() + '.');
  });
  return source
      .generate(likely.empty() ? generators().front() : dice.pick(likely), dice,
                *checker.context)
      .pipeline;
}

std::optional<Specimen> Breeder::mutateSeed(uint64_t program, Tape &dice) {
  Seed parent = dice.pick(options.seeds);
  if (ArrayRef<std::string> kept = corpus[descendants];
      !kept.empty() && dice.oneIn(2)) {
    TestFile file("", dice.pick(kept));
    parent = {"", withoutPipelines(file.chunks[0].text),
              llvm::expectedToOptional(file.pipelinesFor(0))
                  .value_or(std::vector<Pipeline>())};
  }
  // Where our reader lacks a dialect, only the compiler can tell what is valid.
  ReadProbe::Answer limit =
      std::min(checker.probe(parent.text), ReadProbe::Answer::Invalid);
  for (int tries = 0; tries < maxMutationTries; ++tries) {
    std::string text = mutateText(parent.text, dice);
    if (text == parent.text || checker.probe(text) > limit)
      continue;
    Pipeline pipeline = drawPipeline(parent, dice);
    Origin origin{{}, options.seed, program, {}, /*isMutant=*/true};
    if (!parent.file.empty())
      origin.file = parent.file;
    return Specimen{{text, pipeline}, origin, withRunLine(pipeline, text)};
  }
  return std::nullopt;
}

std::optional<Specimen> Breeder::make(uint64_t program) {
  // Apart from the program's own tape, which stays that of `lockstep gen`.
  Tape dice(~options.seed, program);
  if (!options.seeds.empty() && (options.families.empty() || dice.oneIn(2)))
    return mutateSeed(program, dice);
  Specimen specimen = generate(program, dice);
  if (specimen.isDamaged &&
      checker.probe(specimen.job.text) == ReadProbe::Answer::Fatal)
    return std::nullopt;
  return specimen;
}

std::vector<Specimen> Breeder::makeFrom(const Seed &seed, uint64_t program) {
  if (checker.probe(seed.text) == ReadProbe::Answer::Fatal)
    return {};
  Tape dice(~options.seed, program);
  std::vector<Specimen> specimens;
  for (const Pipeline &pipeline : options.pipeline || seed.pipelines.empty()
                                      ? std::vector{drawPipeline(seed, dice)}
                                      : seed.pipelines)
    specimens.push_back({{seed.text, pipeline}, {.file = seed.file}});
  return specimens;
}

Error Breeder::learn(const Specimen &specimen, const Report &report,
                     const Store &store) {
  std::optional<uint64_t> novelty = corpus.findNovelty(specimen.job, report);
  if (!novelty || specimen.genome.empty())
    return Error::success();
  return corpus.add(specimen.origin.family.value_or(descendants.str()),
                    *novelty, specimen.genome, store);
}

} // namespace lockstep
