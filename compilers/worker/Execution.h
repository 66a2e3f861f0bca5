// Running a function as machine code, with upstream's lowerings and MLIR's
// ExecutionEngine.
//
// The function carries its inputs in an attribute: an array of runs, each an
// array of arguments. The answer has the same form, and holds for each run the
// results and then the final contents of the buffer arguments. A value is a
// tensor of bytes, with one more dimension for those of an element, so that a
// `tensor<3xf32>` travels as a `tensor<3x4xi8>`.

#ifndef LOCKSTEP_COMPILERS_WORKER_EXECUTION_H
#define LOCKSTEP_COMPILERS_WORKER_EXECUTION_H

#include "support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"

namespace lockstep {

inline constexpr StringRef inputsAttribute = "lockstep.inputs";

/// How much memory an integer or a float takes.
inline unsigned bytesForWidth(unsigned width) {
  return llvm::PowerOf2Ceil(llvm::divideCeil(width, 8));
}

using Execute = llvm::LogicalResult (*)(mlir::ModuleOp, raw_ostream &answer);

llvm::LogicalResult executeUpstream(mlir::ModuleOp module, raw_ostream &answer);

} // namespace lockstep

#endif // LOCKSTEP_COMPILERS_WORKER_EXECUTION_H
