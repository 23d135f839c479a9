# Builds the libraries in sources.txt, as static archives, for one target. See ./build.
# A recipe names a library's files itself where that spares its configure checks, or parts of it that
# Gait never calls: on a small machine those take longer than all the rest.
cmake_minimum_required(VERSION 3.20)
project(GaitLibraries C CXX)

set(CMAKE_BUILD_TYPE Pinned)
set(CMAKE_CXX_STANDARD 17)
add_compile_definitions(NDEBUG)
add_compile_options(-w -ffp-contract=off -ffile-prefix-map=${SOURCES}/=)

# The levels of optimisation: for what runs in every tick or frame, and for what reads a file once.
set(HOT -O2)
set(COLD -O1)
if(EMSCRIPTEN)
  set(COLD -Os)
endif()

include(recipe.cmake)

set(libraries lua cglm stb imgui jansson zstd zlib minizip webp meshoptimizer sndfile fonts draco assimp)
if(NOT EMSCRIPTEN) # which has its own GLFW and OpenAL
  list(APPEND libraries glfw openal)
endif()
if(WIN32) # for the tests
  list(APPEND libraries cmocka lfs uv luv)
elseif(EMSCRIPTEN)
  list(APPEND libraries lfs)
endif()
foreach(library IN LISTS libraries)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME ${library})
  set(source ${SOURCES}/${library})
  set(generated ${PROJECT_BINARY_DIR}/generated/${library})
  include(libraries/${library}.cmake)
endforeach()
install(FILES NOTICE.txt DESTINATION share/licences RENAME README.txt COMPONENT notice)
