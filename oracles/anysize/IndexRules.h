#ifndef LOCKSTEP_ORACLES_ANYSIZE_INDEXRULES_H
#define LOCKSTEP_ORACLES_ANYSIZE_INDEXRULES_H

#include "oracles/Normalizer.h"

namespace lockstep {

/// Decides comparisons and takes divisions apart, by the ranges of their
/// operands' summands: with j below 8, `(8 * i + j) / 8` is `i`. The operands
/// of `term` are normal, and so is the result.
Term simplifyIndex(Term term, Normalizer &normalize);

} // namespace lockstep

#endif // LOCKSTEP_ORACLES_ANYSIZE_INDEXRULES_H
