// Running a GPU kernel: once for a workgroup, or once for each subgroup.

#ifndef LOCKSTEP_ORACLES_XEGPU_KERNEL_H
#define LOCKSTEP_ORACLES_XEGPU_KERNEL_H

#include "oracles/Deploy.h"

namespace lockstep::xegpu {

/// Whether `function` is a gpu.func or has xegpu ops.
bool isKernel(Operation *function);

/// Whether `kernel` is written for a whole workgroup: it has layouts with
/// subgroups, and asks for the subgroup id only to choose a range.
bool isForWorkgroup(Operation *kernel);

/// `given`, with what it leaves open taken from the layouts of `kernel`, its
/// attributes, and the gpu.launch_func ops that name it.
Launch completeLaunch(mlir::FunctionOpInterface kernel, Launch given);

std::unique_ptr<Subject> deployKernel(mlir::FunctionOpInterface kernel,
                                      StringRef text, const Launch &launch);

/// Both are launched as `source` is. If that has layouts, a last output says
/// whether each subgroup keeps to the tiles that they give it.
Subjects deployKernels(mlir::FunctionOpInterface source,
                       mlir::FunctionOpInterface target, StringRef text,
                       const Launch &launch);

/// Halts with `BrokenRule` if the layouts of `kernel` make no sense.
void checkLayouts(Operation *kernel, Role role);

} // namespace lockstep::xegpu

#endif // LOCKSTEP_ORACLES_XEGPU_KERNEL_H
