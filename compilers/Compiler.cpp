#include "compilers/Compiler.h"

namespace lockstep {

Expected<std::unique_ptr<Compiler>>
Compiler::create(StringRef name, const ProcessLimits &limits) {
  auto compiler = name == "upstream" || name == "own"
                      ? createWorkerCompiler(name == "own", limits)
                      : createExternalCompiler(name, limits);
  if (compiler)
    (*compiler)->name = name;
  return compiler;
}

} // namespace lockstep
