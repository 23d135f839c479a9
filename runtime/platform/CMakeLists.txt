set(packages glfw3>=3.3 openal)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND packages egl)
endif()
pkg_check_modules(PLATFORM_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL ${packages})
gait_layer(platform gait_render gait_import PkgConfig::PLATFORM_LIBRARIES)
target_compile_definitions(gait_platform PRIVATE GLFW_INCLUDE_NONE)

# Without it a Wayland window still works, but is paced by a timer and cannot tell its monitor.
pkg_check_modules(WAYLAND IMPORTED_TARGET GLOBAL wayland-client)
if(WAYLAND_FOUND)
  target_link_libraries(gait_platform PRIVATE PkgConfig::WAYLAND)
  target_compile_definitions(gait_platform PRIVATE GAIT_HAS_WAYLAND)
endif()
