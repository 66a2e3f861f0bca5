#ifndef LOCKSTEP_PASSES_THLO_REWRITES_H
#define LOCKSTEP_PASSES_THLO_REWRITES_H

namespace lockstep::thlo {

inline void registerPasses() {}

} // namespace lockstep::thlo

#endif // LOCKSTEP_PASSES_THLO_REWRITES_H
