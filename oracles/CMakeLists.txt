lockstep_library(oracles USES lockstep-reference lockstep-compilers)
target_link_libraries(lockstep-oracles PRIVATE PkgConfig::z3)
