cmake_minimum_required(VERSION 3.20)
project(Gait VERSION 0.2.0 LANGUAGES C DESCRIPTION "A Lua-scriptable movement runtime")

option(BUILD_TESTING "Build the tests" ON)
option(GAIT_LIBRARY_ONLY "Build only libgait: worlds, queries and the mover" OFF)
option(GAIT_BENCH "Build the benchmark" OFF)
option(GAIT_WERROR "Treat warnings as errors" OFF)
set(GAIT_WEB_PLAYER "" CACHE FILEPATH "The page that gait pack fills in, to install with the data")
set(GAIT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(NOT GAIT_LIBRARY_ONLY)
  enable_language(CXX)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Layer.cmake)
if(EMSCRIPTEN)
  include(cmake/Web.cmake)
endif()

# How a program in the build folder finds the scripts, shaders and levels that you are editing.
file(WRITE ${PROJECT_BINARY_DIR}/gait-checkout.txt ${PROJECT_SOURCE_DIR})

# Headers that the build writes, which the lint needs too.
add_custom_target(gait_generated)

if(NOT GAIT_LIBRARY_ONLY)
  include(cmake/Dependencies.cmake)
endif()
add_subdirectory(runtime)
if(TARGET gait AND GAIT_PINNED AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  include(cmake/Portable.cmake)
endif()
include(cmake/Install.cmake)
if(EMSCRIPTEN AND NOT GAIT_LIBRARY_ONLY)
  add_subdirectory(ports/web/programs)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GAIT_BENCH)
  add_subdirectory(bench)
endif()
