// What a program says about how its kernels are run.

#include "dialects/xegpu/Layouts.h"
#include "oracles/xegpu/Kernel.h"

#include "mlir/Dialect/GPU/IR/GPUDialect.h"

namespace lockstep::xegpu {

namespace gpu = mlir::gpu;

static constexpr int64_t lanesPerSubgroup = 16;

bool isKernel(Operation *function) {
  if (isa<gpu::GPUFuncOp>(function))
    return true;
  bool found = false;
  if (function->getContext()->getLoadedDialect<XeGPUDialect>())
    function->walk([&](Operation *op) {
      found |= llvm::isa_and_present<XeGPUDialect>(op->getDialect());
    });
  return found;
}

bool isForWorkgroup(Operation *kernel) {
  return countSubgroups(kernel) > 0 &&
         llvm::all_of(usersOfSubgroupId(kernel), [](Operation *op) {
           return ownRange(op) ||
                  (mlir::isPure(op) && op->getNumRegions() == 0 &&
                   op->getNumResults() == 1 &&
                   op->getResult(0).getType().isIntOrIndex());
         });
}

/// The operand that `pick` takes, if it is one constant in all `launches`.
static std::optional<int64_t>
commonConstant(ArrayRef<gpu::LaunchFuncOp> launches,
               function_ref<Value(gpu::LaunchFuncOp)> pick) {
  auto values = llvm::map_to_vector(launches, [&](gpu::LaunchFuncOp launch) {
    return mlir::getConstantIntValue(pick(launch));
  });
  return values.empty() || !llvm::all_equal(values) ? std::nullopt : values[0];
}

/// The sizes along x, y and z, from the attribute `name` or else from the
/// launches. Empty if one is not known.
static Ints findSizes(Operation *kernel, StringRef name,
                      ArrayRef<gpu::LaunchFuncOp> launches,
                      gpu::KernelDim3 (gpu::LaunchFuncOp::*sizes)()) {
  Ints found;
  if (auto known = kernel->getAttrOfType<mlir::DenseI32ArrayAttr>(name))
    found = Ints(known.asArrayRef());
  else
    for (Value gpu::KernelDim3::*axis :
         {&gpu::KernelDim3::x, &gpu::KernelDim3::y, &gpu::KernelDim3::z})
      found.push_back(commonConstant(launches, [&](gpu::LaunchFuncOp launch) {
                        return (launch.*sizes)().*axis;
                      }).value_or(0));
  return found.size() == 3 && *llvm::min_element(found) > 0 ? found : Ints();
}

/// One subgroup stands for all that do the same. 0 if the number is not known.
static int64_t countWithoutLayouts(Operation *kernel,
                                   ArrayRef<gpu::LaunchFuncOp> launches) {
  bool tellsSubgroupsApart = false;
  kernel->walk([&](Operation *op) {
    tellsSubgroupsApart |=
        isa<gpu::SubgroupIdOp, gpu::NumSubgroupsOp, InitBarrierOp>(op);
  });
  if (!tellsSubgroupsApart)
    return 1;
  Ints threads = findSizes(kernel, "known_block_size", launches,
                           &gpu::LaunchFuncOp::getBlockSizeOperandValues);
  return threads.empty()
             ? 0
             : llvm::divideCeilSigned(volume(threads), lanesPerSubgroup);
}

Launch completeLaunch(mlir::FunctionOpInterface kernel, Launch launch) {
  SmallVector<gpu::LaunchFuncOp> launches;
  if (auto host = kernel->getParentOfType<ModuleOp>();
      host && host->hasAttr(gpu::GPUDialect::getContainerModuleAttrName()))
    host.walk([&](gpu::LaunchFuncOp op) {
      if (mlir::SymbolTable::lookupSymbolIn(host, op.getKernel()) == kernel)
        launches.push_back(op);
    });

  if (launch.grid.empty())
    launch.grid = findSizes(kernel, "known_grid_size", launches,
                            &gpu::LaunchFuncOp::getGridSizeOperandValues);
  if (launch.numSubgroups == 0)
    launch.numSubgroups = countSubgroups(kernel);
  if (launch.numSubgroups == 0)
    launch.numSubgroups = countWithoutLayouts(kernel, launches);

  for (unsigned number : llvm::seq(kernel.getNumArguments()))
    if (auto value = commonConstant(launches, [&](gpu::LaunchFuncOp op) {
          return op.getKernelOperand(number);
        }))
      launch.arguments.try_emplace(number, *value);
  std::erase_if(launch.arguments, [&](auto argument) {
    return argument.first >= kernel.getNumArguments() ||
           !kernel.getArgumentTypes()[argument.first].isIntOrIndex();
  });
  return launch;
}

} // namespace lockstep::xegpu
