# What makes gait.exe a Windows program, and what its zip holds.
enable_language(RC)
set(files ${PROJECT_SOURCE_DIR}/packaging/windows)

configure_file(${files}/gait.rc.in gait.rc @ONLY)
add_library(gait_resources OBJECT ${PROJECT_BINARY_DIR}/gait.rc)
target_include_directories(gait_resources PRIVATE ${files})
set_source_files_properties(${PROJECT_BINARY_DIR}/gait.rc PROPERTIES
                            OBJECT_DEPENDS "${files}/gait.ico;${files}/gait.manifest")

# A native module that a `gait run` script requires takes Lua's functions from gait.exe, which exports
# only what it lists.
set(exports "EXPORTS\n")
foreach(header lua lauxlib lualib)
  file(STRINGS ${GAIT_PINNED}/include/lua5.4/${header}.h lines REGEX "^LUA(LIB|MOD)?_API")
  string(REGEX MATCHALL "lua(L|open)?_[a-z][a-z0-9_]+\\)? *\\(" names "${lines}")
  list(TRANSFORM names REPLACE "[() ]" "")
  list(JOIN names "\n" names)
  string(APPEND exports "${names}\n")
endforeach()
file(CONFIGURE OUTPUT gait.def CONTENT "${exports}")

target_sources(gait PRIVATE $<TARGET_OBJECTS:gait_resources> ${PROJECT_BINARY_DIR}/gait.def)
set_target_properties(gait PROPERTIES WIN32_EXECUTABLE ON) # no console window

add_executable(gait_launcher ${files}/launcher.c)
set_target_properties(gait_launcher PROPERTIES OUTPUT_NAME gait SUFFIX .com)
gait_warnings(gait_launcher)
add_dependencies(gait gait_launcher gaithost)

set(zip COMPONENT zip EXCLUDE_FROM_ALL)
install(TARGETS gait gait_launcher RUNTIME DESTINATION . ${zip} ARCHIVE COMPONENT unused EXCLUDE_FROM_ALL)
install(TARGETS gaithost RUNTIME DESTINATION library ${zip} ARCHIVE DESTINATION library ${zip})
install(DIRECTORY runtime/include examples DESTINATION library ${zip})
install(DIRECTORY ports/csharp/Gait DESTINATION library/csharp ${zip})
install(FILES ${files}/README.txt DESTINATION . ${zip})
install(DIRECTORY scripts shaders levels ${GAIT_PINNED}/share/fonts DESTINATION data ${zip})
install(DIRECTORY docs DESTINATION . ${zip})
install(FILES README.md CHANGELOG.md DESTINATION . ${zip})
install(DIRECTORY ${GAIT_PINNED}/share/licences DESTINATION . ${zip})
install(FILES LICENSE DESTINATION licences RENAME gait.txt ${zip})
# The compiler's own libraries are linked in too.
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt ${zip})
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc-runtime.txt ${zip})
