add_subdirectory(worker)
lockstep_library(compilers EXCLUDE ^worker/ USES lockstep-passes lockstep-server)
