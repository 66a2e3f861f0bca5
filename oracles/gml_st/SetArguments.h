#ifndef LOCKSTEP_ORACLES_GML_ST_SETARGUMENTS_H
#define LOCKSTEP_ORACLES_GML_ST_SETARGUMENTS_H

#include "oracles/Subject.h"

namespace lockstep::gml_st {

/// `function` with an index input for each number that a tile or a point among
/// its arguments leaves open. Null if it has no such argument. `other`, which
/// may be null, is the function that it will be compared with.
std::unique_ptr<Subject> withSetArguments(mlir::FunctionOpInterface function,
                                          mlir::FunctionOpInterface other,
                                          StringRef text);

} // namespace lockstep::gml_st

#endif // LOCKSTEP_ORACLES_GML_ST_SETARGUMENTS_H
