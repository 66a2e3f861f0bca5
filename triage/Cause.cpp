#include "triage/Cause.h"

#include "triage/Traits.h"

#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

namespace lockstep {

static constexpr size_t numTellingFrames = 2, maxSlugLength = 100;

/// `void a::B<int>::f(int) const` becomes `a::B::f`.
static std::string cleanFrame(StringRef frame) {
  std::string name;
  int depth = 0;
  for (char c : frame) {
    depth += c == '<' || c == '(' || c == '{';
    if (depth == 0)
      name += c;
    depth -= depth > 0 && (c == '>' || c == ')' || c == '}');
  }
  StringRef cleaned = name;
  cleaned.consume_back(" const");
  return cleaned.substr(cleaned.rfind(' ') + 1).ltrim(':').str();
}

/// A bad value is mostly used far from where it was made, in code that everyone
/// shares. So only frames of code that belongs to some dialect or pass tell.
static std::vector<std::string> tellingFrames(StringRef stack) {
  static const llvm::Regex shared(
      "^(llvm::|std::|_|abort$|raise$|gsignal$|pthread_|mlir::(detail::|(Op|"
      "OpTrait|Operation|OperationState|Attribute|[A-Za-z]*Builder|"
      "RewriterBase|Value|[A-Za-z]*Type|[A-Za-z]*Attr|Affine[A-Za-z]*)::))|"
      "::(build|create)$|InterfaceTraits::");
  static const llvm::Regex driver("^mlir::(PatternApplicator|PassManager)::");
  std::vector<std::string> frames;
  for (StringRef frame : llvm::split(stack, '\n')) {
    std::string name = cleanFrame(frame);
    if (frames.size() == numTellingFrames ||
        (!frames.empty() && driver.match(name)))
      break;
    if (!name.empty() && !shared.match(name) &&
        !llvm::is_contained(frames, name))
      frames.push_back(std::move(name));
  }
  return frames;
}

/// `message` without the names, types and numbers of the program that it is
/// about.
static std::string generalize(StringRef message) {
  static const llvm::Regex particular(
      R"((^|[^a-z])'[^']*'|"[^"]*"|\([^()]*\)|\[[^][]*\]|[^ ]*[0-9?][^ ]*)");
  std::string general = message.str();
  while (particular.match(general))
    general = particular.sub(" ", general);
  SmallVector<StringRef> words;
  llvm::SplitString(general, words);
  return llvm::join(words, " ");
}

/// Which op first trips over a wrong size, and how, is chance.
static bool isAboutSizes(const Result &result) {
  static constexpr StringRef words[] = {
      "shape",    "size",        "same type", "number of elements",
      "negative", "rank",        "dime",      "dim(",
      "bounds",   "less than 0", "tensor<",   "memref<",
      "vector<"};
  return (result.verdict == Verdict::Miscompile ||
          result.verdict == Verdict::InvalidOutput) &&
         llvm::any_of(words, [symptom = StringRef(result.symptom).lower()](
                                 StringRef word) {
           return StringRef(symptom).contains(word);
         });
}

/// The rule then says more than the program does.
static bool breaksRule(const Result &result) {
  return StringRef(result.message).starts_with("broke a rule");
}

bool isVague(const Result &result) {
  return result.verdict == Verdict::Miscompile || isAboutSizes(result);
}

Cause Cause::ofSymptom(const Result &result) {
  Cause cause{result.verdict, result.pass, tellingFrames(result.stack)};
  StringRef symptom = result.symptom;
  if (isAboutSizes(result))
    cause.features = {"wrong sizes"};
  else if (symptom.consume_front("Assertion "))
    cause.features.push_back(symptom.str());
  else if (cause.features.empty() && result.verdict != Verdict::Hang)
    cause.features.push_back(generalize(symptom));
  return cause;
}

static bool isScalarClass(StringRef kind) {
  return kind.ends_with("-op") || kind.ends_with("-cast");
}

/// Ops that a compiler is likely to treat alike share a class. Those that any
/// program has are in none.
static StringRef classify(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (StringRef family = linalg::classify(op); !family.empty())
    return family;
  if (op->hasTrait<mlir::OpTrait::IsTerminator>() || op->getNumOperands() == 0)
    return "";
  if (!op->hasTrait<mlir::OpTrait::Elementwise>() &&
      !name.starts_with("complex."))
    return name;
  if (op->getNumOperands() > 1)
    return "binary-op";
  return isa<mlir::CastOpInterface>(op) && name.contains("ui") ? "unsigned-cast"
                                                               : "unary-op";
}

/// How often each op occurs, by its class and its name.
using Census = std::map<std::pair<StringRef, StringRef>, int>;

static Census censusOf(const Module &module) {
  Census counts;
  if (module.op)
    module.op.get()->walk([&](Operation *op) {
      if (StringRef kind = classify(op); !kind.empty())
        ++counts[{kind, op->getName().getStringRef()}];
    });
  return counts;
}

/// What a pass did to a program on one device: the structured ops that it made
/// and the scalar ops that it dropped. Failing those, what it worked on.
static std::set<std::string> describeRewrite(const Census &before,
                                             Census changes) {
  std::set<std::string> features, subjects;
  for (auto [op, count] : before) {
    changes[op] -= count;
    if (!isScalarClass(op.first))
      subjects.insert("on " + op.first.str());
  }
  for (auto [op, change] : changes)
    if (isScalarClass(op.first) && change < 0)
      features.insert("drops " + op.first.str());
    else if (op.second.starts_with("linalg.") && change > 0)
      features.insert("makes " + op.first.str());
  return features.empty() ? subjects : features;
}

Cause Cause::of(const Fault &fault, Checker &checker) {
  Cause cause = ofSymptom(fault.result());
  if (!isVague(fault.result()))
    return cause;
  const auto &[program, pipeline] = fault.job;
  size_t numBefore = std::max<size_t>(fault.report.numPasses, 1) - 1;
  Module before = checker.read(
      numBefore == 0
          ? program
          : checker.compiler.compile(program, pipeline.slice(0, numBefore))
                .output,
      pipeline);
  auto censusAfter = [&] {
    return censusOf(checker.read(fault.report.output, pipeline));
  };

  Traits traits = traitsOf(before.op.get());
  if (cause.verdict == Verdict::InvalidOutput) {
    if (std::optional<std::string> trait = traitOfSizes(traits))
      cause.features.push_back(*trait);
  } else if (!traits.empty() && !breaksRule(fault.result())) {
    // Across devices, one slip shows as a wrong value, a wrong shape or a
    // deadlock by chance.
    cause.features = tellingTraits(traits);
    // Each collective is chosen by code of its own.
    if (traits == Traits{shard::onlyReshards})
      for (auto [op, count] : censusAfter())
        if (StringRef name = op.second; name.consume_front("shard.all_"))
          cause.features.push_back("by all_" + name.str());
  } else if (fault.result().symptom == wrongValue) {
    if (auto features = describeRewrite(censusOf(before), censusAfter());
        !features.empty())
      cause.features.assign(features.rbegin(), features.rend());
  }
  // A test pass is many passes, of which its options pick one. So is the one
  // that runs a script.
  if (StringRef options = fault.report.numPasses > 0
                              ? StringRef(pipeline.passes[numBefore].options)
                              : "";
      cause.pass.starts_with("test-") && !options.empty())
    cause.features.insert(cause.features.begin(),
                          options.split('=').first.str());
  if (before.op && cause.pass == "transform-interpreter")
    cause.features.insert_range(cause.features.begin(),
                                transform::stepsOf(*before.op));
  return cause;
}

std::string Cause::id() const {
  std::string whole =
      text("{0} {1} {2}", nameOf(verdict), pass.empty() ? "parser" : pass,
           llvm::join(features, " "));
  std::string slug;
  for (char c : llvm::join(llvm::split(whole, "mlir::"), ""))
    if (llvm::isAlnum(c))
      slug += llvm::toLower(c);
    else if (!slug.ends_with('-'))
      slug += '-';
  return text("{0}-{1:x-6}",
              StringRef(slug).take_front(maxSlugLength).rtrim('-'),
              llvm::xxh3_64bits(whole) & 0xffffff);
}

} // namespace lockstep
