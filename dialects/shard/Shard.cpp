#include "dialects/shard/Shard.h"

#include "dialects/shard/Collectives.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

// The generated parsers and printers call these by their bare names.
using mlir::parseDimensionList;
using mlir::parseDynamicIndexList;
using mlir::printDimensionList;
using mlir::printDynamicIndexList;

namespace lockstep::shard {
/// `names` holds a word for each result that has a name.
static void nameResults(Operation *op, StringRef names,
                        mlir::OpAsmSetValueNameFn setName) {
  for (auto [result, name] :
       llvm::zip(op->getResults(), llvm::to_vector(llvm::split(names, ' '))))
    if (!name.empty())
      setName(result, name);
}
} // namespace lockstep::shard

#include "dialects/shard/Shard.dialect.cpp.inc"
#include "dialects/shard/Shard.enum.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "dialects/shard/Shard.attrdef.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "dialects/shard/Shard.typedef.cpp.inc"

#include "dialects/shard/Shard.op-interface.cpp.inc"
#define GET_OP_CLASSES
#include "dialects/shard/Shard.op.cpp.inc"

namespace lockstep::shard {

void ShardDialect::initialize() {
  addAttributes<ReductionAttr, SplitAxesAttr>();
  addTypes<ShardingType>();
  addOperations<
#define GET_OP_LIST
#include "dialects/shard/Shard.op.cpp.inc"
      >();
}

Operation *ShardDialect::materializeConstant(OpBuilder &builder,
                                             Attribute value, Type type,
                                             Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}

} // namespace lockstep::shard
