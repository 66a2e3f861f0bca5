lockstep_library(fuzzers USES lockstep-generators lockstep-triage)
