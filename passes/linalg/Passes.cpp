#include "dialects/linalg/NamedOpTable.h"
#include "passes/NamedPass.h"
#include "passes/linalg/Rewrites.h"

#include "mlir/Pass/PassRegistry.h"

namespace lockstep::linalg {

/// Whether the op stands for a whole class of named ops.
static bool isCategoryOp(Operation *op) {
  auto named = dyn_cast<NamedOp>(op);
  return named && named.getRow().isCategory();
}

namespace {
struct GeneralizePass : NamedPass<GeneralizePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(GeneralizePass)
  static constexpr StringRef name = "linalg-generalize-named-ops";
  static constexpr StringRef summary =
      "Turn structured ops into linalg.generic";

  void runOnOperation() override { rewriteEach(generalize); }
};

struct SpecializePass : NamedPass<SpecializePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SpecializePass)
  static constexpr StringRef name = "linalg-specialize-generic-ops";
  static constexpr StringRef summary = "Turn linalg.generic into named ops";

  void runOnOperation() override { rewriteEach(specialize); }
};

struct FoldIntoElementwisePass : NamedPass<FoldIntoElementwisePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FoldIntoElementwisePass)
  static constexpr StringRef name = "linalg-fold-into-elementwise";
  static constexpr StringRef summary =
      "Fold transposes and broadcasts into the maps of linalg.elementwise";

  void runOnOperation() override { rewriteEach(foldIntoElementwise); }
};

struct MorphPass : NamedPass<MorphPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MorphPass)
  static constexpr StringRef name = "linalg-morph-ops";
  static constexpr StringRef summary =
      "Convert between named, category and generic ops";

  MorphPass() = default;
  MorphPass(const MorphPass &other) : NamedPass(other) {}

  // Each direction runs once, so opposite ones cannot undo each other forever.
  void runOnOperation() override {
    if (namedToCategory)
      rewriteEach(categorize);
    if (namedToGeneric)
      rewriteEach(+[](mlir::RewriterBase &rewriter, StructuredOp op) {
        if (!isCategoryOp(op))
          generalize(rewriter, op);
      });
    if (categoryToGeneric)
      rewriteEach(+[](mlir::RewriterBase &rewriter, StructuredOp op) {
        if (isCategoryOp(op))
          generalize(rewriter, op);
      });
    if (genericToNamed)
      rewriteEach(specialize);
  }

  Option<bool> namedToCategory{
      *this, "named-to-category",
      llvm::cl::desc("Turn linalg.add and its like into linalg.elementwise")};
  Option<bool> namedToGeneric{
      *this, "named-to-generic",
      llvm::cl::desc("Turn named ops into linalg.generic")};
  Option<bool> categoryToGeneric{
      *this, "category-to-generic",
      llvm::cl::desc(
          "Turn linalg.elementwise and linalg.contract into linalg.generic")};
  Option<bool> genericToNamed{
      *this, "generic-to-named",
      llvm::cl::desc("Turn linalg.generic into named ops")};
};
} // namespace

void registerPasses() {
  mlir::PassRegistration<GeneralizePass>();
  mlir::PassRegistration<SpecializePass>();
  mlir::PassRegistration<FoldIntoElementwisePass>();
  mlir::PassRegistration<MorphPass>();
}

} // namespace lockstep::linalg
