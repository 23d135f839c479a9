# What cmake --install lays down. Every path in it is relative, so the prefix can be moved.
include(CMakePackageConfigHelpers)

# gait_library(NAME FILE LAYER...) puts layers into one archive for other programs, as Gait::NAME.
# The process is theirs, so what handles its signals and its console is left out.
function(gait_library name file)
  list(TRANSFORM ARGN REPLACE "(.+)" "$<FILTER:$<TARGET_OBJECTS:gait_\\1>,EXCLUDE,/process[.]c[.]>"
       OUTPUT_VARIABLE objects)
  add_library(lib${file} STATIC ${objects})
  set_target_properties(lib${file} PROPERTIES OUTPUT_NAME ${file} EXPORT_NAME ${name} LINKER_LANGUAGE C)
  target_include_directories(lib${file} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  install(TARGETS lib${file} EXPORT ${name})
  install(EXPORT ${name} NAMESPACE Gait:: FILE ${file}-targets.cmake DESTINATION ${cmake_folder})
  configure_file(packaging/${file}.pc.in ${file}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gait)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/gait)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})

set(host_modules ${LUA_MODULE_NAME})

find_package(Threads REQUIRED)
gait_library(gait gait base collision character)
target_link_libraries(libgait INTERFACE m ${CMAKE_THREAD_LIBS_INIT} $<$<PLATFORM_ID:Windows>:ntdll>)
install(DIRECTORY runtime/include/gait TYPE INCLUDE)
write_basic_package_version_file(GaitConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(packaging/GaitConfig.cmake.in GaitConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/GaitConfig.cmake ${PROJECT_BINARY_DIR}/GaitConfigVersion.cmake
        DESTINATION ${cmake_folder})
install(FILES LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY examples DESTINATION ${doc_folder})

if(GAIT_LIBRARY_ONLY)
  return()
endif()

gait_library(host gait-host dynamics model script sim view host)
target_link_libraries(libgait-host INTERFACE libgait $<INSTALL_INTERFACE:PkgConfig::GAIT_HOST_LIBRARIES>)
include(cmake/SharedLibrary.cmake)

# The program looks for its data at ../share/gait, whatever the system's own habit.
install(DIRECTORY scripts levels DESTINATION share/gait)
install(DIRECTORY ports/csharp/Gait DESTINATION share/gait/csharp)

# What is linked into the program or the shared library, its notice goes with it.
set(licence_folder ${doc_folder}/licences)
if(GAIT_PINNED)
  install(DIRECTORY ${GAIT_PINNED}/share/licences/ DESTINATION ${licence_folder})
else()
  foreach(package liblua5.4-dev libimgui-dev libcglm-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL DESTINATION ${licence_folder} RENAME ${package})
  endforeach()
endif()

if(GAIT_HOST_ONLY)
  return()
endif()

install(TARGETS gait DESTINATION bin)
install(DIRECTORY shaders DESTINATION share/gait)
if(GAIT_PINNED)
  install(DIRECTORY ${GAIT_PINNED}/share/fonts DESTINATION share/gait)
endif()
if(GAIT_WEB_PLAYER)
  install(FILES ${GAIT_WEB_PLAYER} DESTINATION share/gait/runtimes/web RENAME player.html)
endif()
install(DIRECTORY docs DESTINATION ${doc_folder})
install(FILES README.md CHANGELOG.md DESTINATION ${doc_folder})
install(FILES packaging/gait.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/gait.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gait)

set(CPACK_PACKAGE_NAME gait)
set(CPACK_PACKAGE_CONTACT "The Gait authors")
set(CPACK_PACKAGE_DESCRIPTION "Design how a character moves, in Lua scripts that reload while you play.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened while running, which no linker sees.
file(STRINGS packages.txt run_packages REGEX "^run ")
list(TRANSFORM run_packages REPLACE "^run +([^ ]+).*" "\\1")
list(JOIN run_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
