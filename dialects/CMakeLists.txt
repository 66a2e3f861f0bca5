lockstep_library(dialects USES lockstep-support)
lockstep_tablegen(lockstep-dialects linalg/Linalg.td dialect enum attrdef op-interface op)
lockstep_tablegen(lockstep-dialects shard/Shard.td dialect enum attrdef typedef op-interface op)
include(thlo/TableGen.cmake)
