// The classes of Lockstep's gml_st dialect. GmlSt.td describes them.

#ifndef LOCKSTEP_DIALECTS_GML_ST_GMLST_H
#define LOCKSTEP_DIALECTS_GML_ST_GMLST_H

#include "dialects/MLIR.h"
#include "support/Indices.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "dialects/gml_st/GmlSt.dialect.h.inc"
#define GET_TYPEDEF_CLASSES
#include "dialects/gml_st/GmlSt.typedef.h.inc"
#define GET_OP_CLASSES
#include "dialects/gml_st/GmlSt.op.h.inc"

namespace lockstep::gml_st {

inline bool isSet(Type type) { return isa<TileType, PointType>(type); }

/// Nothing for a point that no op of this dialect made.
std::optional<size_t> rankOf(Value set);
/// Checks that `set` has `rank` dimensions, as far as that is known.
LogicalResult verifyRank(Operation *op, Value set, size_t rank);

/// The dimensions that `op` lists, if it is a drop_dims or a transpose_dims.
std::optional<ArrayRef<int64_t>> pickedBy(Operation *op);
/// The type of the dimensions `dims` of a set.
Type pickedType(Type set, ArrayRef<int64_t> dims);

/// Whether some of `size` positions from `offset` on are certain to lie beyond
/// `extent`. Each may be ShapedType::kDynamic, and none is negative.
bool overruns(int64_t offset, int64_t size, int64_t stride, int64_t extent);

} // namespace lockstep::gml_st

#endif // LOCKSTEP_DIALECTS_GML_ST_GMLST_H
