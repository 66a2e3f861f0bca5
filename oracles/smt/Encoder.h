#ifndef LOCKSTEP_ORACLES_SMT_ENCODER_H
#define LOCKSTEP_ORACLES_SMT_ENCODER_H

#include "oracles/smt/Solver.h"

#include <unordered_map>
#include <z3++.h>

namespace lockstep {

/// Translates terms to Z3's expressions. A condition is a 1-bit vector there
/// too.
class Encoder {
public:
  /// `root` is the term that will be asked about.
  Encoder(z3::context &context, FloatTheory floats, Term root);

  z3::expr operator()(Term term);
  /// The constant that a model's `value` stands for.
  Term decode(const z3::expr &value, Sort sort);

  /// What is known about the counters and uninterpreted operators that were
  /// used.
  z3::expr_vector facts;

private:
  using Operands = ArrayRef<z3::expr>;

  z3::sort sortOf(Sort sort);
  z3::expr constant(Term term);
  z3::expr read(const Node &node, Operands position);
  z3::expr onIntegers(const Node &node, Operands x);
  z3::expr onFloats(const Node &node, Operands x);
  z3::expr uninterpreted(const std::string &name, Sort sort, Operands x);
  z3::expr bit(const z3::expr &condition);
  z3::expr wrap(Z3_ast ast);

  z3::context &context;
  FloatTheory floats;
  /// The unknowns that are read at a position that is not constant.
  DenseSet<unsigned> indexed;
  std::unordered_map<const Node *, z3::expr> done;
};

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_SMT_ENCODER_H
