// The MLIR vocabulary that Lockstep uses without qualification. `using
// namespace mlir` would also bring in upstream's `linalg`, `shard` and `xegpu`.

#ifndef LOCKSTEP_DIALECTS_MLIR_H
#define LOCKSTEP_DIALECTS_MLIR_H

#include "support/LLVM.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/TypeUtilities.h"

namespace mlir {
namespace affine {}
namespace arith {}
namespace func {}
namespace memref {}
namespace scf {}
namespace tensor {}
} // namespace mlir

namespace lockstep {

namespace affine = mlir::affine;
namespace arith = mlir::arith;
namespace func = mlir::func;
namespace memref = mlir::memref;
namespace scf = mlir::scf;
namespace tensor = mlir::tensor;

using llvm::failed;
using llvm::failure;
using llvm::FailureOr;
using llvm::LogicalResult;
using llvm::ParseResult;
using llvm::succeeded;
using llvm::success;
using mlir::AffineExpr;
using mlir::AffineMap;
using mlir::ArrayAttr;
using mlir::Attribute;
using mlir::BaseMemRefType;
using mlir::Block;
using mlir::ComplexType;
using mlir::FloatType;
using mlir::IntegerType;
using mlir::Location;
using mlir::MemRefType;
using mlir::MLIRContext;
using mlir::ModuleOp;
using mlir::OpAsmParser;
using mlir::OpAsmPrinter;
using mlir::OpBuilder;
using mlir::Operation;
using mlir::OperationState;
using mlir::OpFoldResult;
using mlir::OpOperand;
using mlir::OwningOpRef;
using mlir::RankedTensorType;
using mlir::Region;
using mlir::ShapedType;
using mlir::TensorType;
using mlir::Type;
using mlir::TypeRange;
using mlir::Value;
using mlir::ValueRange;

} // namespace lockstep

#endif // LOCKSTEP_DIALECTS_MLIR_H
