// lockstep-opt: mlir-opt for our dialects and passes.

#include "compilers/worker/Server.h"
#include "dialects/Dialects.h"
#include "passes/Passes.h"

#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  lockstep::registerDialects(registry);
  lockstep::registerOwnPasses();
  lockstep::registerCorePasses();
  // This is how `lockstep --compiler=own` runs us.
  if (argc == 2 && llvm::StringRef(argv[1]) == "--serve")
    return lockstep::serve(registry, /*askMatchers=*/nullptr);
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, "Lockstep's dialects and passes\n", registry));
}
