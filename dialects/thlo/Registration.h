#ifndef LOCKSTEP_DIALECTS_THLO_REGISTRATION_H
#define LOCKSTEP_DIALECTS_THLO_REGISTRATION_H

#include "dialects/MLIR.h"

namespace lockstep::thlo {

/// Adds `thlo` and `gml_st`.
void registerDialects(mlir::DialectRegistry &registry);

} // namespace lockstep::thlo

#endif // LOCKSTEP_DIALECTS_THLO_REGISTRATION_H
