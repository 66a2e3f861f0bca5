lockstep_library(passes USES lockstep-dialects)
