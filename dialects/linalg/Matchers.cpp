// The matchers for ops with no reduction.

#include "dialects/linalg/Matchers.h"

#include "dialects/linalg/Structured.h"

#include "mlir/IR/Matchers.h"

namespace lockstep::linalg {

static bool isParallelWithOneInit(StructuredOp op, unsigned numInputs) {
  return isAllParallel(op) && op.getNumDpsInputs() == numInputs &&
         op.getNumDpsInits() == 1;
}

static Value yielded(StructuredOp op) {
  return op.getBody().getTerminator()->getOperand(0);
}

/// The input's map, if the op does nothing but move its input to every element
/// of its init.
static AffineMap matchMove(StructuredOp op) {
  bool moves = isParallelWithOneInit(op, 1) &&
               llvm::hasSingleElement(op.getBody()) &&
               yielded(op) == op.getBody().getArgument(0) &&
               op.getMaps().back().isIdentity();
  return moves ? op.getMaps().front() : AffineMap();
}

/// The same, for an input that has elements and a map that only picks loops.
static std::optional<Ints> matchMovedLoops(StructuredOp op) {
  AffineMap map = matchMove(op);
  if (!map || !map.isProjectedPermutation() ||
      !isStorage(op->getOperand(0).getType()))
    return std::nullopt;
  return Ints(llvm::map_range(llvm::seq(map.getNumResults()), [&](unsigned i) {
    return map.getDimPosition(i);
  }));
}

bool isCopy(StructuredOp op) {
  AffineMap map = matchMove(op);
  return map && map.isIdentity();
}

/// Whether each dimension of the init has a loop of its own, or needs none.
static bool writesEveryElement(StructuredOp op) {
  ArrayRef<AffineExpr> indices = op.getMaps().back().getResults();
  return llvm::all_of_zip(indices, shapeOf(op.getDpsInits()[0]),
                          [&](AffineExpr index, int64_t size) {
                            return size == 1 ||
                                   (isa<mlir::AffineDimExpr>(index) &&
                                    llvm::count(indices, index) == 1);
                          });
}

Value matchFill(StructuredOp op) {
  if (op.getNumDpsInits() != 1 || !isAllParallel(op) ||
      !llvm::hasSingleElement(op.getBody()) || !writesEveryElement(op))
    return {};
  if (op.getNumDpsInputs() == 0 &&
      matchPattern(yielded(op), mlir::m_Constant()))
    return yielded(op);
  if (op.getNumDpsInputs() == 1 && !isStorage(op->getOperand(0).getType()) &&
      yielded(op) == op.getBody().getArgument(0))
    return op->getOperand(0);
  return {};
}

std::optional<Ints> matchBroadcast(StructuredOp op) {
  std::optional<Ints> kept = matchMovedLoops(op);
  if (!kept || !llvm::is_sorted(*kept) || isCopy(op))
    return std::nullopt;
  return Ints(llvm::make_filter_range(
      llvm::seq(std::ssize(op.getIterators())),
      [&](int64_t loop) { return !llvm::is_contained(*kept, loop); }));
}

std::optional<Ints> matchTranspose(StructuredOp op) {
  std::optional<Ints> loops = matchMovedLoops(op);
  if (!loops || loops->size() != op.getIterators().size())
    return std::nullopt;
  Ints permutation(loops->size());
  for (auto [dimension, loop] : llvm::enumerate(*loops))
    permutation[loop] = static_cast<int64_t>(dimension);
  return permutation;
}

bool isSingleOpElementwise(StructuredOp op, unsigned numInputs) {
  if (!isParallelWithOneInit(op, numInputs) || op.getIterators().empty() ||
      !llvm::all_of(op.getMaps(), std::mem_fn(&AffineMap::isIdentity)) ||
      !llvm::hasNItems(op.getBody(), 2) || readsOperand(op, numInputs))
    return false;
  Operation &only = op.getBody().front();
  return only.getNumOperands() == numInputs && only.getNumResults() == 1 &&
         yielded(op) == only.getResult(0) &&
         llvm::all_of(llvm::seq(numInputs),
                      [&](unsigned input) { return readsOperand(op, input); });
}

} // namespace lockstep::linalg
