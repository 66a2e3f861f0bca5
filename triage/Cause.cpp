#include "triage/Cause.h"

#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

#include <set>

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
      "OpTrait|Operation|OperationState|"
      "[A-Za-z]*Builder|RewriterBase|Value|[A-Za-z]*Type|[A-Za-z]*Attr|Affine["
      "A-Za-z]*)::))|::(build|create)$");
  std::vector<std::string> frames;
  for (StringRef frame : llvm::split(stack, '\n'))
    if (std::string name = cleanFrame(frame);
        frames.size() < numTellingFrames && !name.empty() &&
        !shared.match(name) && !llvm::is_contained(frames, name))
      frames.push_back(std::move(name));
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

Cause Cause::ofSymptom(const Result &result) {
  Cause cause{result.verdict, result.pass, tellingFrames(result.stack)};
  if (cause.features.empty() && result.verdict != Verdict::Hang)
    cause.features.push_back(generalize(result.symptom));
  return cause;
}

/// Ops that a compiler is likely to treat alike share a class.
static StringRef classify(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (StringRef family = linalg::classify(op); !family.empty())
    return family;
  if (op->hasTrait<mlir::OpTrait::ConstantLike>() ||
      op->hasTrait<mlir::OpTrait::IsTerminator>() || op->getNumOperands() == 0)
    return "";
  if (op->getNumResults() != 1 ||
      (!op->hasTrait<mlir::OpTrait::Elementwise>() &&
       !name.starts_with("complex.")))
    return "";
  if (op->getNumOperands() > 1)
    return "binary-op";
  return isa<mlir::CastOpInterface>(op) && name.contains("ui") ? "unsigned-cast"
                                                               : "unary-op";
}

/// How often each op occurs in `module`, by its class and its name.
static std::map<std::pair<StringRef, StringRef>, int>
census(const Module &module) {
  std::map<std::pair<StringRef, StringRef>, int> counts;
  if (module.op)
    module.op.get()->walk([&](Operation *op) {
      if (StringRef kind = classify(op); !kind.empty())
        ++counts[{kind, op->getName().getStringRef()}];
    });
  return counts;
}

Cause Cause::of(const Fault &fault, Checker &checker) {
  Cause cause = ofSymptom(fault.result());
  if (cause.verdict != Verdict::Miscompile)
    return cause;
  std::string input = fault.job.text;
  if (fault.report.numPasses > 1)
    input =
        checker.compiler
            .compile(input,
                     fault.job.pipeline.slice(0, fault.report.numPasses - 1))
            .output;
  Module before = checker.read(input, fault.job.pipeline);
  // On a grid, one slip shows as a wrong value, a wrong shape or a deadlock by
  // chance.
  if (auto traits =
          before.op ? shard::traitsOf(*before.op) : std::set<std::string>();
      !traits.empty()) {
    cause.features.assign(traits.begin(), traits.end());
    return cause;
  }
  if (fault.result().symptom != wrongValue)
    return cause;
  auto changes = census(checker.read(fault.report.output));
  for (auto [op, count] : census(before))
    changes[op] -= count;

  std::set<std::string> features;
  for (auto [op, change] : changes) {
    bool isScalar = op.first.ends_with("-op") || op.first.ends_with("-cast");
    if (isScalar ? change < 0 : change > 0)
      features.insert(text("{0} {1}", isScalar ? "drops" : "makes", op.first));
  }
  if (!features.empty())
    cause.features.assign(features.rbegin(), features.rend());
  return cause;
}

std::string Cause::id() const {
  std::string whole =
      text("{0} {1} {2}", nameOf(verdict), pass.empty() ? "parser" : pass,
           llvm::join(features, " "));
  std::string slug;
  for (char c : llvm::Regex("mlir::").sub("", whole))
    if (llvm::isAlnum(c))
      slug += llvm::toLower(c);
    else if (!slug.ends_with('-'))
      slug += '-';
  return text("{0}-{1:x-6}",
              StringRef(slug).take_front(maxSlugLength).rtrim('-'),
              llvm::xxh3_64bits(whole) & 0xffffff);
}

} // namespace lockstep
