#ifndef LOCKSTEP_REFERENCE_TERMS_TERMARENA_H
#define LOCKSTEP_REFERENCE_TERMS_TERMARENA_H

#include "reference/terms/Term.h"

#include "llvm/Support/Allocator.h"

namespace lockstep {

/// Owns the expressions that this thread makes while the arena is the innermost
/// one alive. Operators find it by themselves, which is what lets a meaning
/// read `offset + i * stride`.
class TermArena {
public:
  TermArena();
  TermArena(const TermArena &) = delete;
  ~TermArena();

  static TermArena &current();

  /// The node `prim(operands)` exactly as written. Use `apply` to simplify.
  Term intern(Prim prim, Sort sort, ArrayRef<Term> operands, unsigned tag = 0);

  /// Makes a new unknown, which `read` can index like an array.
  unsigned declare(std::string name);
  StringRef nameOf(unsigned unknown) const { return names[unknown]; }
  Term read(unsigned unknown, Sort sort, ArrayRef<Term> position = {}) {
    return intern(Prim::Read, sort, position, unknown);
  }

  /// Numbers a node, so that others can refer to it by their tag alone.
  unsigned enroll(const Node &node);
  const Node &enrolled(unsigned number) const { return *roll[number]; }

  size_t size() const { return nodes.size(); }

private:
  struct ByContents : llvm::DenseMapInfo<const Node *> {
    static unsigned getHashValue(const Node *node);
    static bool isEqual(const Node *a, const Node *b);
  };

  llvm::BumpPtrAllocator allocator;
  DenseSet<const Node *, ByContents> nodes;
  std::vector<std::string> names;
  std::vector<const Node *> roll;
  DenseMap<const Node *, unsigned> numbers;
  TermArena *outer;
};

/// Rebuilds terms from the leaves up, visiting each shared node once.
class TermRewriter {
public:
  /// Gives what a node becomes, or nothing to rebuild it from its rewritten
  /// operands. It may call the rewriter.
  using Rule = std::function<std::optional<Term>(const Node &)>;

  explicit TermRewriter(Rule rule) : rule(std::move(rule)) {}

  Term operator()(Term term);
  /// From now on, leaves `term` as it is.
  void keep(Term term) {
    if (term.node())
      done[term.node()] = term;
  }
  /// `node` with its operands rewritten.
  Term rebuild(const Node &node);

private:
  Rule rule;
  DenseMap<const Node *, Term> done;
};

/// Visits each node below `terms` once, operands first.
void forEachNode(ArrayRef<Term> terms, function_ref<void(const Node &)> visit);

} // namespace lockstep

#endif // LOCKSTEP_REFERENCE_TERMS_TERMARENA_H
