// lockstep-opt: mlir-opt for our dialects and passes.

#include "compilers/worker/Server.h"
#include "dialects/Dialects.h"
#include "dialects/shard/MeshSpelling.h"
#include "passes/Passes.h"

#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/ToolOutputFile.h"

using namespace lockstep;

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registerDialects(registry);
  registerOwnPasses();
  registerCorePasses();
  // This is how `lockstep --compiler=own` runs us.
  if (argc == 2 && StringRef(argv[1]) == "--serve")
    return serve(registry, /*askMatchers=*/nullptr);

  auto [inputPath, outputPath] = mlir::registerAndParseCLIOptions(
      argc, argv, "Lockstep's dialects and passes\n", registry);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::asMainReturnCode(
        mlir::MlirOptMain(argc, argv, inputPath, outputPath, registry));
  llvm::InitLLVM printStackOnCrash(argc, argv);
  std::string problem;
  auto input = mlir::openInputFile(inputPath, &problem);
  auto output = input ? mlir::openOutputFile(outputPath, &problem) : nullptr;
  if (!output) {
    llvm::errs() << problem << '\n';
    return 1;
  }

  // Text that is spelled `mesh` is answered in kind.
  std::string text = shard::meshToShard(input->getBuffer()), answer;
  bool isMesh = text != input->getBuffer();
  llvm::raw_string_ostream held(answer);
  llvm::LogicalResult result = mlir::MlirOptMain(
      isMesh ? static_cast<raw_ostream &>(held) : output->os(),
      llvm::MemoryBuffer::getMemBufferCopy(text, input->getBufferIdentifier()),
      registry, config);
  output->os() << shard::shardToMesh(answer);
  if (succeeded(result))
    output->keep();
  return mlir::asMainReturnCode(result);
}
