# What every WebAssembly program is built with. ports/web/programs has the two that a page loads;
# the rest, which are gait itself and the tests, run under Node on the real file system.

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# This Clang also warns of a char array with no end, which is plain C.
list(APPEND GAIT_UNWANTED_WARNINGS -Wno-unterminated-string-initialization)

# Starting emcc takes as long as compiling most files, so Clang is called directly, with emcc's flags.
execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${CMAKE_C_COMPILER} -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --cflags
                OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_C_COMPILE_OBJECT "\"${llvm}/clang\" ${flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_CXX_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")

# Above -O1, conda-forge's Emscripten 4.0.9 fails in binaryen. The compiler has done the work by then.
# With the stack first in memory, overflowing it traps, where it would overwrite the data.
add_link_options(-O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB LINKER:--stack-first
                 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0)

set(node_prelude ${PROJECT_SOURCE_DIR}/ports/web/node/environment.js)
add_link_options("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:GAIT_FOR_PAGE>>>:-sENVIRONMENT=node;-sNODERAWFS;-sEXIT_RUNTIME;-sEXPORTED_RUNTIME_METHODS=ENV;--pre-js=${node_prelude}>")
