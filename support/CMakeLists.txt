lockstep_library(support)
configure_file(Version.h.in ${PROJECT_BINARY_DIR}/generated/support/Version.h)
