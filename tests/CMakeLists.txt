# Every *_test.c and *_test.lua below this folder is a test, named by its path.
if(CMAKE_CROSSCOMPILING)
  include_directories(support/bare)
else()
  find_library(CMOCKA_LIBRARY cmocka REQUIRED)
endif()

# A C test lives in the folder named after the layer it links, beside any helpers of its own.
file(GLOB c_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.c)
if(APPLE) # its linker has no --wrap
  list(REMOVE_ITEM c_tests import/memory_test.c)
endif()
foreach(source IN LISTS c_tests)
  get_filename_component(layer ${source} DIRECTORY)
  if(NOT TARGET gait_${layer})
    continue()
  endif()
  file(GLOB helpers CONFIGURE_DEPENDS ${layer}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  string(REGEX REPLACE "_test\\.c$" "" name ${source})
  string(REPLACE "/" "_" target test_${name})
  add_executable(${target} ${source} ${helpers})
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE gait_${layer} ${CMOCKA_LIBRARY})
  gait_warnings(${target})
  add_test(NAME ${name}.c COMMAND ${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(TARGET test_render_pose)
  target_link_libraries(test_render_pose PRIVATE gait_import)
endif()
if(TARGET test_import_memory)
  target_link_options(test_import_memory PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()

if(NOT TARGET gait)
  return()
endif()

file(GLOB lua_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.lua)
foreach(source IN LISTS lua_tests)
  string(REGEX REPLACE "_test\\.lua$" "" name ${source})
  add_test(NAME ${name} COMMAND gait run tests/run.lua tests/${source}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  # A user's own mods and settings must not reach a test, nor a test reach them.
  set(home ${CMAKE_CURRENT_BINARY_DIR}/home/${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
    "GAIT=$<TARGET_FILE:gait>;XDG_DATA_HOME=${home}/data;XDG_CONFIG_HOME=${home}/config")
endforeach()
