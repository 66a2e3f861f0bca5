#ifndef LOCKSTEP_PASSES_NAMEDPASS_H
#define LOCKSTEP_PASSES_NAMEDPASS_H

#include "dialects/MLIR.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/Pass/Pass.h"

namespace lockstep {

/// A pass that runs on any op. `Derived` supplies the constants `name` and
/// `summary`.
template <typename Derived>
class NamedPass : public mlir::PassWrapper<Derived, mlir::OperationPass<>> {
public:
  StringRef getArgument() const final { return Derived::name; }
  StringRef getDescription() const final { return Derived::summary; }

protected:
  /// Calls `rewrite` once on each `Op`, with the rewriter placed before it.
  template <typename Op>
  void rewriteEach(void (*rewrite)(mlir::RewriterBase &, Op)) {
    mlir::IRRewriter rewriter(&this->getContext());
    this->getOperation()->walk([&](Op op) {
      rewriter.setInsertionPoint(op);
      rewrite(rewriter, op);
    });
  }

private:
  NamedPass() = default;
  NamedPass(const NamedPass &) = default;
  friend Derived;
};

} // namespace lockstep

#endif // LOCKSTEP_PASSES_NAMEDPASS_H
