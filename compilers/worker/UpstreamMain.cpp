// lockstep-worker: upstream MLIR behind the worker protocol. It links none of
// Lockstep's dialects.

#include "compilers/worker/Server.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

// mlir-opt's test passes have no header.
namespace mlir::test {
void registerTestDataLayoutPropagation();
void registerTestLinalgDecomposeOps();
void registerTestLinalgDropUnitDims();
void registerTestLinalgElementwiseFusion();
void registerTestLinalgGreedyFusion();
void registerTestLinalgRankReduceContractionOps();
void registerTestLinalgTransforms();
void registerTestOpLoweringPasses();
void registerTestPadFusion();
void registerTestReshardingPartitionPass();
void registerTestShardSimplificationsPass();
void registerTestSingleFold();
void registerTestTensorTransforms();
} // namespace mlir::test

int main() {
  using namespace mlir::test;
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  // Without these, passes silently skip the ops whose interfaces they provide.
  mlir::registerAllExtensions(registry);
  mlir::registerAllPasses();
  for (auto registerPasses :
       {registerTestDataLayoutPropagation, registerTestLinalgDecomposeOps,
        registerTestLinalgDropUnitDims, registerTestLinalgElementwiseFusion,
        registerTestLinalgGreedyFusion,
        registerTestLinalgRankReduceContractionOps,
        registerTestLinalgTransforms, registerTestOpLoweringPasses,
        registerTestPadFusion, registerTestReshardingPartitionPass,
        registerTestShardSimplificationsPass, registerTestSingleFold,
        registerTestTensorTransforms})
    registerPasses();
  return lockstep::serve(registry, lockstep::askUpstreamMatchers,
                         lockstep::executeUpstream);
}
