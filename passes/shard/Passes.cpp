#include "dialects/shard/MeshSpelling.h"
#include "passes/NamedPass.h"
#include "passes/shard/Rewrites.h"

#include "mlir/Pass/PassRegistry.h"

namespace lockstep::shard {

/// Fails the pass if `rewrite` fails on a function in or below its op.
static LogicalResult
rewriteFunctions(Operation *root,
                 function_ref<LogicalResult(func::FuncOp)> rewrite) {
  bool hasFailed = false;
  root->walk(
      [&](func::FuncOp function) { hasFailed |= failed(rewrite(function)); });
  return failure(hasFailed);
}

namespace {
struct PropagationPass : NamedPass<PropagationPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PropagationPass)
  static constexpr StringRef name = "sharding-propagation";
  static constexpr StringRef summary =
      "Annotate every tensor, starting from those that are";

  PropagationPass() = default;
  PropagationPass(const PropagationPass &other) : NamedPass(other) {}

  void runOnOperation() override {
    if (failed(rewriteFunctions(getOperation(), [&](func::FuncOp function) {
          return propagate(function, traversal);
        })))
      signalPassFailure();
  }

  Option<Traversal> traversal{
      *this, "traversal", llvm::cl::desc("Whose wishes an op heeds first"),
      llvm::cl::init(Traversal::BackwardForward),
      llvm::cl::values(
          clEnumValN(Traversal::Forward, "forward", "Its producers'"),
          clEnumValN(Traversal::Backward, "backward", "Its users'"),
          clEnumValN(Traversal::ForwardBackward, "forward-backward",
                     "Its producers', then its users'"),
          clEnumValN(Traversal::BackwardForward, "backward-forward",
                     "Its users', then its producers'"))};
};

struct PartitionPass : NamedPass<PartitionPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PartitionPass)
  static constexpr StringRef name = "shard-partition";
  static constexpr StringRef summary =
      "Turn annotated functions into what each device runs";

  void runOnOperation() override {
    if (failed(rewriteFunctions(getOperation(), partition)))
      signalPassFailure();
  }
};

struct ReshardingPass : NamedPass<ReshardingPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ReshardingPass)
  static constexpr StringRef name = "test-grid-resharding-partition";
  static constexpr StringRef summary =
      "Turn chained annotations into collectives between casts";

  void runOnOperation() override { rewriteEach(reshardBetweenCasts); }
};

struct SimplificationPass : NamedPass<SimplificationPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SimplificationPass)
  static constexpr StringRef name = "test-grid-simplifications";
  static constexpr StringRef summary =
      "Merge all_reduces, and fold the sizes of grids";

  void runOnOperation() override {
    rewriteEach(mergeAllReduces);
    rewriteEach(foldGridShape);
  }
};

struct AllSlicePass : NamedPass<AllSlicePass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AllSlicePass)
  static constexpr StringRef name = "test-grid-all-slice-op-lowering";
  static constexpr StringRef summary =
      "Turn all_slice into tensor.extract_slice";

  void runOnOperation() override { rewriteEach(lowerAllSlice); }
};

struct MultiIndexPass : NamedPass<MultiIndexPass> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MultiIndexPass)
  static constexpr StringRef name = "test-grid-process-multi-index-op-lowering";
  static constexpr StringRef summary =
      "Compute a device's coordinates from its number";

  void runOnOperation() override { rewriteEach(lowerMultiIndex); }
};
} // namespace

/// Registers the pass under its `mesh` name as well.
template <typename Pass>
static void registerInBothSpellings() {
  mlir::PassRegistration<Pass>();
  if (std::string meshName = shardToMesh(Pass::name); meshName != Pass::name)
    mlir::PassPipelineRegistration<>(
        meshName, Pass::summary, [](mlir::OpPassManager &manager) {
          manager.addPass(std::make_unique<Pass>());
        });
}

void registerPasses() {
  registerInBothSpellings<PropagationPass>();
  registerInBothSpellings<PartitionPass>();
  registerInBothSpellings<ReshardingPass>();
  registerInBothSpellings<SimplificationPass>();
  registerInBothSpellings<AllSlicePass>();
  registerInBothSpellings<MultiIndexPass>();
}

} // namespace lockstep::shard
