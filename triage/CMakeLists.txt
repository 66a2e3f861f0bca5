lockstep_library(triage USES lockstep-oracles)

# The report's frame, as a string literal.
file(READ Page.html page)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/triage/Page.html.inc CONTENT "R\"page(@page@)page\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Page.html)
