#ifndef LOCKSTEP_FUZZERS_PROGRAMSOURCE_H
#define LOCKSTEP_FUZZERS_PROGRAMSOURCE_H

#include "compilers/Compiler.h"
#include "generators/Generator.h"

#include "llvm/ADT/StringMap.h"

namespace lockstep {

/// Generates programs and pipelines in the words of one compiler.
class ProgramSource {
public:
  explicit ProgramSource(Compiler &compiler);
  ProgramSource(const ProgramSource &) = delete;

  Job generate(const Generator &generator, Tape &tape, MLIRContext &context);

  /// Stops drawing this pass with these options.
  void avoid(const Pipeline::Pass &pass);

private:
  bool hasPass(StringRef pass);

  Compiler &compiler;
  Vocabulary vocabulary;
  llvm::StringMap<bool> isUsable;
};

} // namespace lockstep

#endif // LOCKSTEP_FUZZERS_PROGRAMSOURCE_H
