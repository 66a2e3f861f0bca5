lockstep_library(generators USES lockstep-dialects lockstep-reference)
