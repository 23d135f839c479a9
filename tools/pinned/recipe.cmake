# What the recipes in libraries/ are written with. Each has $library, its name, $source, its unpacked
# archive, against which paths are taken, and $generated, a folder for the headers that it writes.

function(find_sources result)
  set(found "")
  foreach(pattern IN LISTS ARGN)
    get_filename_component(pattern ${pattern} ABSOLUTE BASE_DIR ${source})
    file(GLOB files ${pattern})
    if(NOT files)
      message(FATAL_ERROR "${library}: nothing matches ${pattern}")
    endif()
    list(APPEND found ${files})
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# compile(FILES GLOB... [EXCEPT REGEX] [INCLUDES FOLDER...] [DEFINES NAME...] OPTIONS FLAG...)
function(compile)
  cmake_parse_arguments(arg "" EXCEPT "FILES;INCLUDES;DEFINES;OPTIONS" ${ARGN})
  find_sources(files ${arg_FILES})
  if(arg_EXCEPT)
    list(FILTER files EXCLUDE REGEX "${arg_EXCEPT}")
  endif()
  find_sources(includes ${arg_INCLUDES})
  add_library(${library} STATIC ${files})
  target_include_directories(${library} PRIVATE ${generated} ${includes})
  target_compile_definitions(${library} PRIVATE ${arg_DEFINES})
  target_compile_options(${library} PRIVATE ${arg_OPTIONS})
  install(TARGETS ${library} DESTINATION lib)
endfunction()

# headers(FOLDER GLOB...) installs them in that folder of include/.
function(headers folder)
  find_sources(files ${ARGN})
  install(FILES ${files} DESTINATION include/${folder})
endfunction()

# licence(NAME FILE) installs a notice that has to go with the program.
function(licence name file)
  find_sources(path ${file})
  install(FILES ${path} DESTINATION share/licences RENAME ${name}.txt)
endfunction()

# pkg_config(NAME VERSION [INCLUDE FOLDER] [CFLAGS FLAG...] [LIBS FLAG...]) describes the library under
# the name that the system's copy would have.
function(pkg_config name version)
  cmake_parse_arguments(arg "" INCLUDE "CFLAGS;LIBS" ${ARGN})
  get_target_property(type ${library} TYPE)
  if(type STREQUAL STATIC_LIBRARY)
    list(PREPEND arg_LIBS -l${library})
  endif()
  list(JOIN arg_LIBS " " libs)
  list(JOIN arg_CFLAGS " " cflags)
  file(CONFIGURE OUTPUT ${generated}/${name}.pc @ONLY CONTENT [[
prefix=${pcfiledir}/../..
Name: @name@
Description: @name@, from pinned sources
Version: @version@
Libs: -L${prefix}/lib @libs@
Cflags: -I${prefix}/include/@arg_INCLUDE@ @cflags@
]])
  install(FILES ${generated}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# Describes the library for find_package, as the target NAME::NAME.
function(cmake_package)
  file(CONFIGURE OUTPUT ${generated}/${library}Config.cmake @ONLY CONTENT [[
get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
add_library(@library@::@library@ STATIC IMPORTED)
set_target_properties(@library@::@library@ PROPERTIES IMPORTED_LOCATION "${_prefix}/lib/lib@library@.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include" IMPORTED_LINK_INTERFACE_LANGUAGES CXX)
]])
  install(FILES ${generated}/${library}Config.cmake DESTINATION lib/cmake/${library})
endfunction()
