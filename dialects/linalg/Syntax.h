// The pieces of syntax that the structured ops share.

#ifndef LOCKSTEP_DIALECTS_LINALG_SYNTAX_H
#define LOCKSTEP_DIALECTS_LINALG_SYNTAX_H

#include "dialects/linalg/Linalg.h"

namespace lockstep::linalg {

/// Parses `<{properties}> {attributes} ins(%a : A) outs(%b : B)`, of which any
/// part may be missing. Returns the number of inputs.
FailureOr<unsigned> parseOperands(OpAsmParser &parser, OperationState &state);
void printOperands(OpAsmPrinter &printer, mlir::DestinationStyleOpInterface op);

/// `name = [1, 2]`.
ParseResult parseList(OpAsmParser &parser, StringRef name,
                      OperationState &state);
void printList(OpAsmPrinter &printer, StringRef name, ArrayRef<int64_t> list);

/// Records that the first `numInputs` operands are inputs and the rest inits.
void setNumInputs(OperationState &state, unsigned numInputs);
/// Adds a result for each tensor among the operands after the inputs.
void addResultsForInits(OperationState &state, unsigned numInputs);
/// Adds inputs, inits and the results that go with them.
void addOperands(OperationState &state, ValueRange inputs, ValueRange inits);

/// Names the body's arguments %in for inputs and `initName` for inits.
void nameArguments(mlir::DestinationStyleOpInterface op, Region &region,
                   StringRef initName, mlir::OpAsmSetValueNameFn setName);
void nameResults(Operation *op, StringRef name,
                 mlir::OpAsmSetValueNameFn setName);

} // namespace lockstep::linalg

#endif // LOCKSTEP_DIALECTS_LINALG_SYNTAX_H
