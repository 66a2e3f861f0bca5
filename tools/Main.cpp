#include "support/Threads.h"
#include "support/Version.h"
#include "tools/Commands.h"
#include "tools/Flags.h"
#include "tools/Signals.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

namespace lockstep {

static constexpr int badUsage = 2;

namespace {
struct Command {
  StringRef name, summary, example;
  Expected<int> (*run)(const Invocation &);
};
} // namespace

static constexpr Command commands[] = {
    {"check", "Check that passes keep the meaning of each function",
     "lockstep check test.mlir -- --linalg-specialize-generic-ops\n  lockstep "
     "check before.mlir --against after.mlir",
     runCheck},
    {"run", "Interpret a function",
     "lockstep run test.mlir --entry=f --input='dense<[1, 2]> : tensor<2xi32>'",
     runRun},
    {"gen", "Print random programs with their RUN lines",
     "lockstep gen linalg --seed=1 --count=10", runGen},
    {"fuzz",
     "Check random programs, and keep a finding for each distinct fault",
     "lockstep fuzz linalg --time=10m --out=findings", runFuzz},
    {"diff", "Compare Lockstep's dialects and passes with upstream's",
     "lockstep diff test.mlir", runDiff},
    {"reduce", "Print the smallest program and pipeline with the same fault",
     "lockstep reduce crash.mlir > small.mlir", runReduce},
    {"triage", "Turn piles of failing inputs into findings",
     "lockstep triage crashes/ --out=findings", runTriage},
    {"replay", "Check findings again, on one compiler or several",
     "lockstep replay findings --compiler=upstream --compiler=path/to/mlir-opt",
     runReplay},
    {"report", "Write a folder's findings as one HTML page, or as SARIF",
     "lockstep report findings", runReport},
    {"explain", "Draw who holds what under a layout or a sharding",
     "lockstep explain kernel.mlir\n  lockstep explain '[[0], [1]]' "
     "--shape=4x6 --grid=2x3",
     runExplain},
};

static void printUsage(raw_ostream &out) {
  out << "Lockstep finds and proves miscompiles in MLIR.\n\nUSAGE: lockstep "
         "COMMAND [options]\n\n";
  for (const Command &command : commands)
    out << text("  {0,-8} {1}\n", command.name, command.summary);
  out << "\n`lockstep COMMAND --help` gives a command's options and an "
         "example.\n";
}

void Invocation::parse() const {
  cl::HideUnrelatedOptions(flagCategory());
  auto pointers =
      llvm::map_to_vector(arguments, std::mem_fn(&std::string::c_str));
  if (!cl::ParseCommandLineOptions(static_cast<int>(pointers.size()),
                                   pointers.data(), overview, &llvm::errs()))
    _exit(badUsage);
}

static Expected<int> dispatch(ArrayRef<char *> arguments) {
  StringRef name = arguments.empty() ? "" : arguments.consume_front();
  if (name == "--version") {
    llvm::outs() << "Lockstep " << version << " on MLIR " << LLVM_VERSION_STRING
                 << '\n';
    return 0;
  }
  if (name.empty() || name == "--help" || name == "-h" || name == "help") {
    printUsage(name.empty() ? llvm::errs() : llvm::outs());
    return name.empty() ? badUsage : 0;
  }
  const Command *command = llvm::find_if(
      commands, [&](const Command &one) { return one.name == name; });
  if (command == std::end(commands))
    return makeError("unknown command '{0}'; `lockstep --help` lists them",
                     name);

  Invocation invocation{
      text("{0}.\n\nEXAMPLE:\n  {1}", command->summary, command->example),
      {"lockstep " + name.str()}};
  for (StringRef argument : arguments)
    if (invocation.passFlags)
      invocation.passFlags->push_back(argument.str());
    else if (argument == "--")
      invocation.passFlags.emplace();
    else
      invocation.arguments.push_back(argument.str());
  return command->run(invocation);
}

static int runCommand(ArrayRef<char *> arguments) {
  int exitCode = badUsage;
  if (Error error = dispatch(arguments).moveInto(exitCode))
    printError(std::move(error));
  llvm::outs().flush();
  if (std::error_code code = llvm::outs().error()) {
    llvm::outs().clear_error();
    printError(makeError("cannot write the output: {0}", code.message()));
    return badUsage;
  }
  return exitCode;
}

} // namespace lockstep

int main(int argc, char **argv) {
  using namespace lockstep;
  handleSignals(argv[0]);
  // A command may go on in a forked process, which has only that thread.
  startDeepThread([&] {
    std::exit(runCommand(ArrayRef(argv, argc).drop_front()));
  }).join();
}
