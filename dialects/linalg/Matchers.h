// Recognizing what a structured op does from its maps and its body.

#ifndef LOCKSTEP_DIALECTS_LINALG_MATCHERS_H
#define LOCKSTEP_DIALECTS_LINALG_MATCHERS_H

#include "dialects/linalg/Linalg.h"
#include "support/Indices.h"

namespace lockstep::linalg {

bool isCopy(StructuredOp op);
/// The scalar input or constant that the op writes to every element, or null.
Value matchFill(StructuredOp op);
/// The `dimensions` of the linalg.broadcast that does the same.
std::optional<Ints> matchBroadcast(StructuredOp op);
/// The `permutation` of the linalg.transpose that does the same.
std::optional<Ints> matchTranspose(StructuredOp op);
/// Whether the op applies one scalar op to all of its `numInputs` inputs,
/// element by element.
bool isSingleOpElementwise(StructuredOp op, unsigned numInputs);

/// The loops of C[batch, m, n] += A[batch, m, k] * B[batch, k, n], by role.
struct ContractionLoops {
  Ints batch, m, n, k;
};

/// Sorts the loops of any op with two inputs and one init into their roles.
std::optional<ContractionLoops> inferContractionLoops(StructuredOp op);

/// Whether the op has the shape of a contraction. Any pure op of one operand
/// may stand anywhere in the body, so this does not mean "is a matmul": compare
/// with a NamedBody for that.
bool isContraction(StructuredOp op);

/// The loops of a convolution or a pooling, by role.
struct ConvolutionLoops {
  Ints batch, outputImage, outputChannel, filterLoop, inputChannel, depth;
  /// The coefficients of the `outputImage` and of the `filterLoop` loops.
  Ints strides, dilations;
};

/// Nothing unless every loop has a role and at least one window slides. The
/// body is not looked at.
std::optional<ConvolutionLoops> matchConvolution(StructuredOp op);

} // namespace lockstep::linalg

#endif // LOCKSTEP_DIALECTS_LINALG_MATCHERS_H
