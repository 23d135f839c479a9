# The modules that a page loads: gait.js and gait.wasm, and importer.js and importer.wasm.

# gait_page_module(TARGET FILE SOURCE...)
function(gait_page_module target file)
  add_executable(${target} ${ARGN})
  gait_warnings(${target})
  set_target_properties(${target} PROPERTIES GAIT_FOR_PAGE ON OUTPUT_NAME ${file} LINKER_LANGUAGE CXX
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/module)
  target_link_options(${target} PRIVATE -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_NAME=createGaitModule
                      -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM -sINVOKE_RUN=0)
endfunction()

gait_page_module(web_importer importer importer.c)
target_link_libraries(web_importer PRIVATE gait_import)
target_link_options(web_importer PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV,HEAPU8)

# The game is the command line's own program, with the data inside it.
get_target_property(commands gait SOURCES)
gait_page_module(web_game gait no_importer.c ${commands})
target_link_libraries(web_game PRIVATE gait_app)
target_link_options(web_game PRIVATE LINKER:--wrap=gait_read_with_assimp,--wrap=gait_draco_decode
                    LINKER:--undefined=gait_page_is_open -sEXPORTED_FUNCTIONS=_main,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,ENV,GL,AL,HEAPU8,callMain,ccall,UTF8ToString,stringToUTF8)
foreach(folder ${PROJECT_SOURCE_DIR}/scripts ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_SOURCE_DIR}/levels
               ${GAIT_PINNED}/share/fonts)
  get_filename_component(name ${folder} NAME)
  target_link_options(web_game PRIVATE --embed-file=${folder}@/share/gait/${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  set_property(TARGET web_game APPEND PROPERTY LINK_DEPENDS ${files})
endforeach()

# Emscripten's own runtime and libraries are in both, so their notices go with them.
configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${PROJECT_BINARY_DIR}/module/licences/emscripten.txt COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT ${PROJECT_BINARY_DIR}/module/licences/musl.txt COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT ${PROJECT_BINARY_DIR}/module/licences/libcxx.txt COPYONLY)

add_custom_target(web_module DEPENDS web_game web_importer)
