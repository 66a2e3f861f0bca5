lockstep_library(fuzzers EXCLUDE ^libfuzzer/ USES lockstep-generators lockstep-triage)

# The libFuzzer targets: one for each folder of tapes, and none in the default build.
set(LOCKSTEP_FUZZING_ENGINE -fsanitize=fuzzer CACHE STRING "The flag or library that links libFuzzer")
add_custom_target(fuzz-targets)
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/corpus/tapes ${PROJECT_SOURCE_DIR}/corpus/tapes/*)
foreach(target ${targets})
  lockstep_executable(fuzz-${target} SOURCES EXCLUDE_FROM_ALL libfuzzer/Entry.cpp USES lockstep-fuzzers ${LOCKSTEP_FUZZING_ENGINE})
  target_compile_definitions(fuzz-${target} PRIVATE LOCKSTEP_TARGET="${target}")
  add_dependencies(fuzz-targets fuzz-${target})
endforeach()
