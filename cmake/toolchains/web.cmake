# WebAssembly, with the Emscripten on the PATH. Tests run under Node.
execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-fwasm-exceptions -msimd128")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
# With assertions, CMake's own checks would have Emscripten build a second set of system libraries.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sSUPPORT_LONGJMP=wasm -sASSERTIONS=0")
