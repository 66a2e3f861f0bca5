// lockstep-worker: upstream MLIR behind the worker protocol. It links none of
// Lockstep's dialects.

#include "compilers/worker/Server.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"

int main() {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  // Without these, passes silently skip the ops whose interfaces they provide.
  mlir::registerAllExtensions(registry);
  mlir::registerAllPasses();
  return lockstep::serve(registry, lockstep::askUpstreamMatchers);
}
