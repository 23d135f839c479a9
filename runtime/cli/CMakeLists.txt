file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(gait ${sources})
target_link_libraries(gait PRIVATE gait_app)
# A native module that a `gait run` script requires finds Lua's functions among the program's.
set_target_properties(gait PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ENABLE_EXPORTS ON)
gait_warnings(gait)
