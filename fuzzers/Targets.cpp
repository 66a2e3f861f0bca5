#include "fuzzers/Targets.h"

#include "compilers/TestFile.h"
#include "generators/Mutation.h"
#include "triage/Reducer.h"
#include "triage/Render.h"

namespace lockstep {

/// A context never frees its types, so it makes way after this many.
static constexpr int64_t runsPerContext = 2000;

std::vector<StringRef> targetNames() {
  std::vector<StringRef> names{parserTarget};
  for (const Generator &generator : ownGenerators())
    names.push_back(generator.family);
  return names;
}

Job decodeTest(StringRef target, ArrayRef<uint8_t> bytes, ProgramSource &source,
               MLIRContext &context) {
  if (target != parserTarget) {
    Tape tape(bytes);
    return source.generate(*cantFail(findGenerator(target)), tape, context);
  }
  // The changes have bytes of their own, so that they outlast a change of the
  // program.
  constexpr size_t numChangeBytes = 16;
  Tape changes(bytes.take_front(numChangeBytes)),
      tape(bytes.drop_front(std::min(numChangeBytes, bytes.size())));
  Job job = source.generate(changes.pick(ownGenerators()), tape, context);
  return {mutateText(job.text, changes), {}};
}

struct FuzzTarget::Bench {
  explicit Bench(std::unique_ptr<Compiler> given)
      : compiler(std::move(given)),
        checker(*compiler, {.numTrials = 4,
                            .maxRunSteps = 1'000'000,
                            .maxProofSteps = 20'000,
                            .solverTimeout = {},
                            .explains = false,
                            .crossChecks = true}),
        source(*compiler) {}

  std::unique_ptr<Compiler> compiler;
  Checker checker;
  ProgramSource source;
};

FuzzTarget::FuzzTarget(StringRef name, StringRef compiler,
                       llvm::StringSet<> known)
    : name(name), compilerName(compiler), known(std::move(known)) {}

FuzzTarget::~FuzzTarget() = default;

/// What verifies has to print as something that reads as the same again.
static Error checkReading(StringRef program, MLIRContext &context) {
  Module module = Module::read(program, ownRelease, context);
  if (module.anyComplaint())
    return Error::success();
  std::string generic = printOp(*module.op, /*isGeneric=*/true);
  for (const std::string &printed : {printOp(*module.op), generic}) {
    Module again = Module::read(printed, ownRelease, context);
    if (const Complaint *complaint = again.anyComplaint())
      return makeError("as printed, it cannot be read: {0}\n{1}",
                       complaint->message, printed);
    if (printOp(*again.op) != printOp(*module.op))
      return makeError("as printed, it reads as another program:\n{0}",
                       printed);
  }
  return Error::success();
}

Error FuzzTarget::checkPasses(const Job &job) {
  Checker &checker = bench->checker;
  Report report = checker.check(job.text, job.pipeline);
  for (const Result &result : report.results)
    if (result.verdict == Verdict::InternalError)
      return llvm::createStringError(result.message);
  if (!report.finding())
    return Error::success();
  std::string message = headline(*report.finding());
  if (!known.empty() && known.contains(Cause::of(reduce({job, report}, checker,
                                                        [] { return false; }),
                                                 checker)
                                           .id())) {
    ++numKnown;
    return Error::success();
  }
  return llvm::createStringError(message);
}

Error FuzzTarget::run(ArrayRef<uint8_t> bytes) {
  if (numRuns++ % runsPerContext == 0 || !bench) {
    Expected<std::unique_ptr<Compiler>> compiler =
        compilerName == "own" ? createInProcessCompiler()
                              : Compiler::create(compilerName, {});
    if (!compiler)
      return compiler.takeError();
    bench = std::make_unique<Bench>(std::move(*compiler));
  }
  MLIRContext &context = *bench->checker.context;
  Job job = decodeTest(name, bytes, bench->source, context);
  Error error =
      name == parserTarget ? checkReading(job.text, context) : checkPasses(job);
  if (!error)
    return error;
  return makeError("{0}\n{1}", withRunLine(job.pipeline, job.text),
                   toString(std::move(error)));
}

} // namespace lockstep
