lockstep_library(reference USES lockstep-dialects)
