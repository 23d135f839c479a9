# A folder with one of these names holds code for those systems alone. Where such folders side by
# side have a file of the same name, the earliest in this system's list is built.
set(GAIT_SYSTEMS_Linux linux posix other)
set(GAIT_SYSTEMS_Darwin macos posix other)
set(GAIT_SYSTEMS_Windows windows other)
set(GAIT_SYSTEMS_Emscripten web posix other)
set(GAIT_SYSTEMS ${GAIT_SYSTEMS_${CMAKE_SYSTEM_NAME}})
if(NOT GAIT_SYSTEMS)
  set(GAIT_SYSTEMS posix other)
endif()

# gait_sources(RESULT) lists the current folder's sources for this system.
function(gait_sources result)
  file(GLOB_RECURSE all RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.c *.cpp)
  set(sources ${all})
  list(FILTER sources EXCLUDE REGEX "(^|/)(linux|macos|windows|web|posix|other)/")
  set(taken "")
  foreach(system IN LISTS GAIT_SYSTEMS)
    foreach(file IN LISTS all)
      string(REGEX REPLACE "(^|/)${system}/" "\\1" name ${file})
      if(NOT name STREQUAL file AND NOT name IN_LIST taken)
        list(APPEND taken ${name})
        list(APPEND sources ${file})
      endif()
    endforeach()
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# gait_layer(NAME [LIBRARY]...) makes the target gait_NAME from the sources in the current folder.
# It links only the libraries named, so a call into a higher layer fails to link.
function(gait_layer name)
  gait_sources(sources)
  add_library(gait_${name} STATIC ${sources})
  target_include_directories(gait_${name} PUBLIC ${PROJECT_SOURCE_DIR}/runtime ${PROJECT_SOURCE_DIR}/runtime/include)
  target_link_libraries(gait_${name} PUBLIC ${ARGN})
  gait_warnings(gait_${name})
endfunction()
