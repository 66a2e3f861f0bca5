// A pass plugin with a fault for Lockstep to find: it takes every op on two
// operands of one type to be commutative.

#include "mlir/IR/OpDefinition.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

namespace {
struct SwapOperands : PassWrapper<SwapOperands, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SwapOperands)
  StringRef getArgument() const override { return "swap-operands"; }

  void runOnOperation() override {
    getOperation()->walk([](Operation *op) {
      if (op->getNumOperands() == 2 &&
          op->hasTrait<OpTrait::SameOperandsAndResultType>())
        op->setOperands({op->getOperand(1), op->getOperand(0)});
    });
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "example", "1",
          [] { PassRegistration<SwapOperands>(); }};
}
