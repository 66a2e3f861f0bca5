// Each rewrite builds before its op. It may leave ops that nothing uses.

#ifndef LOCKSTEP_PASSES_GML_ST_REWRITES_H
#define LOCKSTEP_PASSES_GML_ST_REWRITES_H

#include "dialects/gml_st/GmlSt.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/PatternMatch.h"

namespace lockstep::gml_st {

/// Makes each returned result of a destination-style op tile by tile, in a
/// parallel loop. A dimension whose size is 0 or missing stays whole. If all
/// are 1, the loop is over points.
void tileResults(mlir::RewriterBase &rewriter, func::ReturnOp op,
                 ArrayRef<int64_t> tileSizes);

/// Computes just the elements that `op` reads, from the parts of the producer's
/// operands that these need, and so on through the producers of those.
void fuse(mlir::RewriterBase &rewriter, MaterializeOp op);
/// Takes a size from elsewhere than a result, which then need not be computed.
void reifySize(mlir::RewriterBase &rewriter, tensor::DimOp op);

/// If `op` makes a set, makes it in one step from its space. If it asks a set
/// for a number that can be seen, gives that number.
void composeSets(mlir::RewriterBase &rewriter, Operation *op);

/// If `op` uses a set for anything but making another, rewrites it into ops of
/// the tensor and scf dialects.
void lower(mlir::RewriterBase &rewriter, Operation *op);

} // namespace lockstep::gml_st

#endif // LOCKSTEP_PASSES_GML_ST_REWRITES_H
