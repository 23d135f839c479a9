# WebAssembly, with the Emscripten on the PATH. Tests run under Node.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# Here, so that CMake's own checks do not have Emscripten build a second, debugging set of system libraries.
set(CMAKE_EXE_LINKER_FLAGS_INIT -sASSERTIONS=0)
