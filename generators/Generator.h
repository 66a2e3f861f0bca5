#ifndef LOCKSTEP_GENERATORS_GENERATOR_H
#define LOCKSTEP_GENERATORS_GENERATOR_H

#include "dialects/MLIR.h"
#include "generators/Tape.h"

namespace lockstep {

/// A valid program that is defined on some input, and passes to try on it.
struct Generated {
  /// In custom syntax, so that the compiler's own region builders are tested.
  std::string text;
  /// As in a textual pipeline: `a`, `func.func(b{x=1})`.
  std::vector<std::string> passes;
};

/// What the compiler under test can be given.
struct Vocabulary {
  /// Takes an op's name, or `name{}` for its optional attributes.
  std::function<bool(StringRef)> hasOp = [](StringRef) { return true; };
  /// Takes a pass with its options, without its anchors.
  std::function<bool(StringRef)> hasPass = [](StringRef) { return true; };
};

struct Generator {
  StringRef family;
  Generated (*generate)(Tape &, const Vocabulary &, MLIRContext &);
  /// For a family that upstream or Lockstep lacks, text that only a compiler
  /// with its dialects accepts.
  StringRef probe = "";
  /// Whether Lockstep has all its dialects, and passes for it.
  bool isOwn = true;
};

ArrayRef<Generator> generators();
ArrayRef<Generator> ownGenerators();
Expected<const Generator *> findGenerator(StringRef family);

/// The generators for a campaign on a compiler that `accepts` some texts: those
/// of `families`, or if there are none, of all that the compiler has.
Expected<std::vector<const Generator *>>
chooseGenerators(ArrayRef<std::string> families,
                 function_ref<bool(StringRef)> accepts);

/// `text` with one token changed, which usually makes it invalid in some subtle
/// way. For testing parsers and verifiers.
std::string damage(StringRef text, Tape &tape);

namespace linalg {
Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context);
} // namespace linalg
namespace shard {
Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context);
} // namespace shard
namespace xegpu {
Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context);
} // namespace xegpu
namespace thlo {
Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context);
} // namespace thlo
namespace transform {
Generated generate(Tape &tape, const Vocabulary &vocabulary,
                   MLIRContext &context);
} // namespace transform

} // namespace lockstep

#endif // LOCKSTEP_GENERATORS_GENERATOR_H
