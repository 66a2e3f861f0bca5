# `cmake --install`, and `cpack` for a Debian package.

include(GNUInstallDirs)
# lockstep finds the other two beside itself. None is stripped, as a crash is told by the names in its stack.
install(TARGETS lockstep lockstep-opt lockstep-worker)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lockstep)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds and proves miscompiles in MLIR")
set(CPACK_PACKAGE_DESCRIPTION "Checks that MLIR passes keep the meaning of programs, also across devices and subgroups.")
set(CPACK_PACKAGE_CONTACT "The Lockstep project" CACHE STRING "The package's maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For pass plugins, and for the stacks of an external compiler.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mlir-${LLVM_VERSION_MAJOR}-tools, llvm-${LLVM_VERSION_MAJOR}")
include(CPack)
