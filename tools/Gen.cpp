#include "dialects/Dialects.h"
#include "fuzzers/ProgramSource.h"
#include "tools/Flags.h"

namespace lockstep {

Expected<int> runGen(const Invocation &invocation) {
  Flag<std::string> family("", "", "<family>", cl::Positional, cl::Required);
  Flag<uint64_t> seed("seed", "N", "The same seed gives the same programs");
  Flag<uint64_t> first("first", "N", "The number of the first program");
  Flag<uint64_t> count("count", "N", "How many programs to print", cl::init(1));
  CompilerFlags compilerFlags;
  invocation.parse();

  Expected<const Generator *> generator = findGenerator(family);
  if (!generator)
    return generator.takeError();
  auto compiler = compilerFlags.create();
  if (!compiler)
    return compiler.takeError();
  ProgramSource source(**compiler);
  std::unique_ptr<MLIRContext> context = createContext();
  for (uint64_t i = 0; i < count; ++i) {
    Tape tape(seed, first + i);
    Job job = source.generate(**generator, tape, *context);
    llvm::outs() << (i == 0 ? "" : "\n// -----\n\n")
                 << withRunLine(job.pipeline, job.text);
  }
  return 0;
}

} // namespace lockstep
