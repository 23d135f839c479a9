# What every WebAssembly program is built with. ports/web/programs has the two that a page loads;
# the rest, which are gait itself and the tests, run under Node on the real file system.

set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

# Above -O1, conda-forge's Emscripten 4.0.9 fails in binaryen. The compiler has done the work by then.
# With the stack first in memory, overflowing it traps, where it would overwrite the data.
add_link_options(-O1 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB LINKER:--stack-first
                 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0)

set(node_prelude ${PROJECT_SOURCE_DIR}/ports/web/node/environment.js)
add_link_options("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:GAIT_FOR_PAGE>>>:-sENVIRONMENT=node;-sNODERAWFS;-sEXIT_RUNTIME;--pre-js=${node_prelude}>")
