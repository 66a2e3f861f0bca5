#include "passes/Passes.h"

#include "passes/linalg/Rewrites.h"
#include "passes/shard/Rewrites.h"
#include "passes/thlo/Rewrites.h"
#include "passes/xegpu/Distributor.h"

#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

void lockstep::registerOwnPasses() {
  linalg::registerPasses();
  shard::registerPasses();
  thlo::registerPasses();
  xegpu::registerPasses();
}

void lockstep::registerCorePasses() {
  mlir::registerPass([] { return mlir::createCanonicalizerPass(); });
  mlir::registerPass([] { return mlir::createCSEPass(); });
  mlir::registerPass([] { return mlir::createSymbolDCEPass(); });
}
