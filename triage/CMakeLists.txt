lockstep_library(triage USES lockstep-oracles)
