
#include "passes/NamedPass.h"
#include "passes/gml_st/Rewrites.h"
#include "passes/thlo/Rewrites.h"

#include "mlir/Pass/PassRegistry.h"

namespace lockstep::thlo {

/// Erases the ops that nothing uses, users first.
static void sweep(Operation *root) {
  SmallVector<Operation *> ops;
  root->walk([&](Operation *op) { ops.push_back(op); });
  ops.pop_back();
  // An op comes before those inside it, which go with it.
  DenseSet<Operation *> erased;
  for (Operation *op : llvm::reverse(ops))
    if (!erased.contains(op) && mlir::isOpTriviallyDead(op)) {
      op->walk([&](Operation *inner) { erased.insert(inner); });
      op->erase();
    }
}

namespace {

struct TilingPass : NamedPass<TilingPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TilingPass)
  static constexpr StringRef name = "gml-tiling";
  static constexpr StringRef summary =
      "Make the results of each function tile by tile";

  TilingPass() = default;
  TilingPass(const TilingPass &other) : NamedPass(other) {}

  void getDependentDialects(mlir::DialectRegistry &registry) const override {
    registry.insert<gml_st::GmlStDialect>();
  }

  void runOnOperation() override {
    if (tileSizes.empty() ||
        llvm::any_of(tileSizes, [](int64_t size) { return size < 0; })) {
      getOperation()->emitError(
          "gml-tiling needs tile-sizes, none of which is negative");
      return signalPassFailure();
    }
    mlir::IRRewriter rewriter(&getContext());
    getOperation()->walk([&](func::ReturnOp op) {
      rewriter.setInsertionPoint(op);
      gml_st::tileResults(rewriter, op, tileSizes);
    });
    sweep(getOperation());
  }

  ListOption<int64_t> tileSizes{
      *this, "tile-sizes",
      llvm::cl::desc(
          "For each dimension, the size of a tile, or 0 for all of it")};
};

struct FusionPass : NamedPass<FusionPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FusionPass)
  static constexpr StringRef name = "gml-fusion";
  static constexpr StringRef summary =
      "Compute only the tiles and points that are materialized";

  void runOnOperation() override {
    rewriteEach(gml_st::fuse);
    rewriteEach(gml_st::reifySize);
    sweep(getOperation());
  }
};

struct ComposePass : NamedPass<ComposePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ComposePass)
  static constexpr StringRef name = "gml-compose-set-ops";
  static constexpr StringRef summary =
      "Make each tile and point in one step from its space";

  void runOnOperation() override {
    rewriteEach(gml_st::composeSets);
    sweep(getOperation());
  }
};

struct LoweringPass : NamedPass<LoweringPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LoweringPass)
  static constexpr StringRef name = "gml-lower";
  static constexpr StringRef summary =
      "Turn thlo and gml_st into tensor, memref, linalg and scf";

  void runOnOperation() override {
    rewriteEach(thlo::lower);
    rewriteEach(gml_st::lower);
    sweep(getOperation());
    auto complain = [&](Location loc) {
      mlir::emitError(loc, "gml-lower cannot lower a tile or a point that "
                           "passes through a function, a branch or a loop");
      signalPassFailure();
      return mlir::WalkResult::interrupt();
    };
    getOperation()->walk([&](Block *block) {
      for (Value argument : block->getArguments())
        if (gml_st::isSet(argument.getType()))
          return complain(argument.getLoc());
      for (Operation &op : *block)
        if (llvm::any_of(op.getResultTypes(), gml_st::isSet))
          return complain(op.getLoc());
      return mlir::WalkResult::advance();
    });
  }
};
} // namespace

void registerPasses() {
  mlir::PassRegistration<TilingPass>();
  mlir::PassRegistration<FusionPass>();
  mlir::PassRegistration<ComposePass>();
  mlir::PassRegistration<LoweringPass>();
}

} // namespace lockstep::thlo
