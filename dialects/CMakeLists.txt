lockstep_library(dialects USES lockstep-support)
lockstep_tablegen(lockstep-dialects linalg/Linalg.td dialect enum attrdef op-interface op)
