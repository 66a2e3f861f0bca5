#include "oracles/Normalizer.h"

#include <cmath>

namespace lockstep {

using enum Prim;

/// Sharing can make a flattened term exponentially large. Past this many
/// operands the rest stays nested.
static constexpr int maxFlattened = 1 << 16;

std::optional<Term> neutralElement(Prim prim, Sort sort) {
  switch (prim) {
    // clang-format off
  case Mul:              return Term::of(sort, 1);
  case And: case UMin:   return Term::of(sort, -1);
  case Or: case Xor:
  case UMax:             return Term::of(sort, 0);
  case SMin:             return Term::of(APInt::getSignedMaxValue(sort.width()));
  case SMax:             return Term::of(APInt::getSignedMinValue(sort.width()));
  case FMinimum:         return Term::real(sort, HUGE_VAL);
  case FMaximum:         return Term::real(sort, -HUGE_VAL);
  case FMinNum:
  case FMaxNum:          return Term::real(sort, NAN);
  default:               return std::nullopt;
    // clang-format on
  }
}

/// If the node is a constant multiple of its first operand, that constant.
static std::optional<Term> factorOf(const Node &node) {
  if ((node.prim != Mul && node.prim != Shl) || !node.operands[1].isConstant())
    return std::nullopt;
  return apply(node.prim, Term::of(node.sort, 1), node.operands[1]);
}

static bool isSum(const Node *node) {
  return node && (node->prim == Add || node->prim == Sub || factorOf(*node));
}

bool isSum(Term term) { return isSum(term.node()); }

Summands summandsOf(Term term) {
  Summands summands;
  for (SmallVector<Term> open{term}; !open.empty();) {
    Term next = open.pop_back_val();
    if (next.is(Add))
      llvm::append_range(open, next.node()->operands);
    else if (next.isConstant())
      summands.emplace_back(next.like(1), next);
    else if (std::optional<Term> factor = factorOf(*next.node()))
      summands.emplace_back(next.node()->operands[0], *factor);
    else
      summands.emplace_back(next, next.like(1));
  }
  return summands;
}

Normalizer::Normalizer()
    : rewriter([this](const Node &node) { return normalize(node); }) {}

std::optional<Term> Normalizer::normalize(const Node &node) {
  if (isSum(&node))
    return normalizeSum(node);
  if (neutralElement(node.prim, node.sort))
    return normalizeChain(node);
  return std::nullopt;
}

void Normalizer::gatherChain(Prim prim, Term term,
                             SmallVectorImpl<Term> &leaves, int &budget) {
  if (!term.is(prim) || budget <= 0)
    term = rewriter(term);
  if (!term.is(prim) || --budget <= 0)
    return leaves.push_back(term);
  for (Term operand : term.node()->operands)
    gatherChain(prim, operand, leaves, budget);
}

Term Normalizer::normalizeChain(const Node &node) {
  SmallVector<Term> leaves;
  int budget = maxFlattened;
  for (Term operand : node.operands)
    gatherChain(node.prim, operand, leaves, budget);
  llvm::sort(leaves, std::mem_fn(&Term::precedes));

  Term neutral = *neutralElement(node.prim, node.sort), constant = neutral;
  SmallVector<Term> kept;
  for (Term leaf : leaves) {
    bool repeats = !kept.empty() && kept.back() == leaf;
    if (leaf.isConstant())
      constant = apply(node.prim, constant, leaf);
    else if (repeats && node.prim == Xor)
      kept.pop_back();
    else if (!repeats || node.prim == Mul)
      kept.push_back(leaf);
  }
  if (constant != neutral || kept.empty())
    kept.push_back(constant);
  Term chain = kept.front();
  for (Term leaf : llvm::drop_begin(kept))
    chain = apply(node.prim, chain, leaf);
  return chain;
}

void Normalizer::gatherSum(Term term, Term coefficient, Summands &summands,
                           int &budget) {
  if (!isSum(term.node()) || budget <= 0)
    term = rewriter(term);
  const Node *node = term.node();
  if (!isSum(node) || --budget <= 0) {
    summands.emplace_back(term, coefficient);
  } else if (std::optional<Term> factor = factorOf(*node)) {
    gatherSum(node->operands[0], coefficient * *factor, summands, budget);
  } else {
    gatherSum(node->operands[0], coefficient, summands, budget);
    gatherSum(node->operands[1], node->prim == Sub ? -coefficient : coefficient,
              summands, budget);
  }
}

Term Normalizer::normalizeSum(const Node &node) {
  Summands summands;
  int budget = maxFlattened;
  gatherSum(Term(node), Term::of(node.sort, 1), summands, budget);
  llvm::sort(summands,
             [](auto &a, auto &b) { return a.first.precedes(b.first); });

  Term zero = Term::of(node.sort, 0), sum = zero, coefficient = zero;
  for (auto [i, summand] : llvm::enumerate(summands)) {
    coefficient = coefficient + summand.second;
    if (i + 1 == summands.size() || summands[i + 1].first != summand.first)
      sum = sum + summand.first * std::exchange(coefficient, zero);
  }
  return sum;
}

SmallVector<Term> operandsOfChain(Prim prim, Term term) {
  SmallVector<Term> leaves, open{term};
  DenseSet<const Node *> seen;
  while (!open.empty()) {
    Term next = open.pop_back_val();
    if (next.node() && !seen.insert(next.node()).second)
      continue;
    if (next.is(prim))
      llvm::append_range(open, next.node()->operands);
    else
      leaves.push_back(next);
  }
  return leaves;
}

} // namespace lockstep
