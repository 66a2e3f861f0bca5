#include "dialects/linalg/Linalg.h"

#include "dialects/linalg/NamedOpTable.h"
#include "dialects/linalg/Structured.h"
#include "dialects/linalg/WholeOps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include "dialects/linalg/Linalg.dialect.cpp.inc"
#include "dialects/linalg/Linalg.enum.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "dialects/linalg/Linalg.attrdef.cpp.inc"
#include "dialects/linalg/Linalg.op-interface.cpp.inc"
#define GET_OP_CLASSES
#include "dialects/linalg/Linalg.op.cpp.inc"

namespace lockstep::linalg {

namespace {
/// NamedOp's hooks under the name of one row. A class for each row would cost
/// minutes of build time and say nothing new.
struct RowModel : mlir::RegisteredOperationName::Model<NamedOp> {
  RowModel(mlir::Dialect *dialect, const NamedOpRow &row) : Model(dialect) {
    name = mlir::StringAttr::get(dialect->getContext(), row.name);
    typeID = row.typeID();
  }
};
} // namespace

void LinalgDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "dialects/linalg/Linalg.attrdef.cpp.inc"
      >();
  addOperations<BroadcastOp, GenericOp, IndexOp, MapOp, PackOp, ReduceOp,
                SoftmaxOp, TransposeOp, UnpackOp, YieldOp>();
  for (const NamedOpRow &row : namedOps())
    mlir::RegisteredOperationName::insert(std::make_unique<RowModel>(this, row),
                                          NamedOp::getAttributeNames());
  // The ops that we lack, and those of other releases, load in generic form.
  allowUnknownOperations();
}

} // namespace lockstep::linalg
