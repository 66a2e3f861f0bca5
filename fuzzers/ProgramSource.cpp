#include "fuzzers/ProgramSource.h"

#include "passes/Passes.h"

#include "mlir/Pass/PassRegistry.h"

#include <mutex>

namespace lockstep {

ProgramSource::ProgramSource(Compiler &compiler)
    : compiler(compiler),
      vocabulary{[&compiler](StringRef op) {
                   return compiler.isOwn() || hasFeature(compiler.release, op);
                 },
                 [this](StringRef pass) { return hasPass(pass); }} {}

/// lockstep-opt also has MLIR's core passes, but those are not ours to answer
/// for.
static bool isOwnPass(StringRef name) {
  static std::once_flag once;
  std::call_once(once, registerOwnPasses);
  return mlir::PassInfo::lookup(name);
}

bool ProgramSource::hasPass(StringRef pass) {
  auto [entry, isNew] = isUsable.try_emplace(pass);
  if (StringRef name = pass.split('{').first; isNew)
    entry->second = compiler.isOwn() ? isOwnPass(name)
                                     : hasFeature(compiler.release, name) &&
                                           hasFeature(compiler.release, pass);
  return entry->second;
}

void ProgramSource::avoid(const Pipeline::Pass &pass) {
  isUsable[upgradeText(Pipeline::Pass{{}, pass.name, pass.options}.str(),
                       compiler.release)] = false;
}

Job ProgramSource::generate(const Generator &generator, Tape &tape,
                            MLIRContext &context) {
  Generated program = generator.generate(tape, vocabulary, context);
  return {respell(std::move(program.text), compiler.release),
          cantFail(Pipeline::parse(
              respell(llvm::join(program.passes, ","), compiler.release)))};
}

} // namespace lockstep
