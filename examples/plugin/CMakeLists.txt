# A plugin takes MLIR's symbols from the tool that loads it, and so links nothing.
add_library(example-plugin MODULE Plugin.cpp)
target_include_directories(example-plugin SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
target_compile_options(example-plugin PRIVATE -Wall -Wextra -Werror -O0 -fno-rtti)
set_target_properties(example-plugin PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
