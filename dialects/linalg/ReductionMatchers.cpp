// The matchers for contractions and convolutions.

#include "dialects/linalg/Matchers.h"

#include "dialects/linalg/Structured.h"

namespace lockstep::linalg {

static bool hasTwoInputsAndOneInit(StructuredOp op) {
  return op.getNumDpsInputs() == 2 && op.getNumDpsInits() == 1;
}

//===----------------------------------------------------------------------===//
// Contractions
//===----------------------------------------------------------------------===//

/// Whether `loop` is one of the map's indices and appears in no other.
static bool indexesOnce(AffineMap map, unsigned loop) {
  return llvm::is_contained(map.getResults(),
                            mlir::getAffineDimExpr(loop, map.getContext())) &&
         llvm::count_if(map.getResults(), [&](AffineExpr index) {
           return index.isFunctionOfDim(loop);
         }) == 1;
}

std::optional<ContractionLoops> inferContractionLoops(StructuredOp op) {
  if (!hasTwoInputsAndOneInit(op))
    return std::nullopt;
  SmallVector<AffineMap> maps = op.getMaps();
  ContractionLoops loops;
  for (auto [loop, iterator] : llvm::enumerate(op.getIterators())) {
    bool a = indexesOnce(maps[0], loop), b = indexesOnce(maps[1], loop);
    Ints *role = nullptr;
    if (iterator == Iterator::reduction)
      role = a && b ? &loops.k : nullptr;
    else if (indexesOnce(maps[2], loop) && (a || b))
      role = a && b ? &loops.batch : a ? &loops.m : &loops.n;
    if (role)
      role->push_back(static_cast<int64_t>(loop));
  }
  return loops;
}

static Value skipUnaryOps(Value value) {
  while (Operation *op = value.getDefiningOp()) {
    if (op->getNumOperands() != 1 || !mlir::isMemoryEffectFree(op))
      break;
    value = op->getOperand(0);
  }
  return value;
}

/// If `op` has two operands of which one is `known`, the other.
static Value otherOperand(Operation *op, Value known) {
  if (!op || op->getNumOperands() != 2)
    return {};
  Value left = skipUnaryOps(op->getOperand(0));
  Value right = skipUnaryOps(op->getOperand(1));
  if (left == known)
    return right;
  return right == known ? left : Value();
}

static bool multipliesAndAccumulates(Block &body) {
  static constexpr std::pair<StringRef, StringRef> semirings[] = {
      {"arith.mulf", "arith.addf"},
      {"arith.muli", "arith.addi"},
      {"complex.mul", "complex.add"},
      {"arith.andi", "arith.ori"}};
  Operation *sum =
      skipUnaryOps(body.getTerminator()->getOperand(0)).getDefiningOp();
  Value term = otherOperand(sum, body.getArgument(2));
  Operation *product = term ? term.getDefiningOp() : nullptr;
  return otherOperand(product, body.getArgument(0)) == body.getArgument(1) &&
         llvm::is_contained(semirings,
                            std::pair(product->getName().getStringRef(),
                                      sum->getName().getStringRef()));
}

bool isContraction(StructuredOp op) {
  return hasTwoInputsAndOneInit(op) && !isAllParallel(op) &&
         llvm::all_of(
             op.getMaps(),
             [](AffineMap map) { return map.isProjectedPermutation(); }) &&
         multipliesAndAccumulates(op.getBody());
}

//===----------------------------------------------------------------------===//
// Convolutions
//===----------------------------------------------------------------------===//

namespace {
/// How the image operand uses one loop.
struct ImageUse {
  enum : uint8_t { None, Plain, Summed } how = None;
  int64_t coefficient = 1;
};
} // namespace

/// Reads indices of the forms `d` and `d * c + d * c`, with no loop twice.
static std::optional<SmallVector<ImageUse>> readImageMap(AffineMap map) {
  SmallVector<ImageUse> uses(map.getNumDims());
  auto note = [&](AffineExpr expr, ImageUse use) {
    auto loop = dyn_cast<mlir::AffineDimExpr>(expr);
    return loop && !std::exchange(uses[loop.getPosition()], use).how;
  };
  auto noteSummand = [&](AffineExpr expr) {
    if (expr.getKind() != mlir::AffineExprKind::Mul)
      return note(expr, {ImageUse::Summed});
    auto product = cast<mlir::AffineBinaryOpExpr>(expr);
    auto factor = dyn_cast<mlir::AffineConstantExpr>(product.getRHS());
    return factor &&
           note(product.getLHS(), {ImageUse::Summed, factor.getValue()});
  };
  for (AffineExpr index : map.getResults()) {
    auto sum = dyn_cast<mlir::AffineBinaryOpExpr>(index);
    if (index.getKind() == mlir::AffineExprKind::Add
            ? !noteSummand(sum.getLHS()) || !noteSummand(sum.getRHS())
            : !note(index, {ImageUse::Plain}))
      return std::nullopt;
  }
  return uses;
}

static Ints *roleOf(ConvolutionLoops &loops, ImageUse image, bool inFilter,
                    bool inOutput) {
  if (image.how == ImageUse::None)
    return inFilter && inOutput ? &loops.outputChannel : nullptr;
  if (image.how == ImageUse::Summed) {
    if (inFilter == inOutput)
      return nullptr;
    (inOutput ? loops.strides : loops.dilations).push_back(image.coefficient);
    return inOutput ? &loops.outputImage : &loops.filterLoop;
  }
  if (inOutput)
    return inFilter ? &loops.depth : &loops.batch;
  return inFilter ? &loops.inputChannel : nullptr;
}

std::optional<ConvolutionLoops> matchConvolution(StructuredOp op) {
  if (op.getNumDpsInputs() < 2 || op.getNumDpsInits() != 1)
    return std::nullopt;
  SmallVector<AffineMap> maps = op.getMaps();
  AffineMap filter = maps[1], output = maps.back();
  auto image = readImageMap(maps[0]);
  if (!image || !filter.isProjectedPermutation() ||
      !output.isProjectedPermutation())
    return std::nullopt;
  ConvolutionLoops loops;
  for (auto [loop, iterator] : llvm::enumerate(op.getIterators())) {
    bool inOutput = output.isFunctionOfDim(loop);
    Ints *role =
        roleOf(loops, (*image)[loop], filter.isFunctionOfDim(loop), inOutput);
    if (!role || inOutput != (iterator == Iterator::parallel))
      return std::nullopt;
    role->push_back(static_cast<int64_t>(loop));
  }
  if (loops.outputImage.empty())
    return std::nullopt;
  return loops;
}

} // namespace lockstep::linalg
