# Finds every library that Gait uses, as the targets dep::NAME. They come from the system or, with
# GAIT_PINNED, from nowhere but the prefix that tools/pinned/build made.
set(GAIT_PINNED "" CACHE PATH "A prefix made by tools/pinned/build, to use in place of the system's libraries")

find_package(PkgConfig REQUIRED)
if(GAIT_PINNED)
  set(ENV{PKG_CONFIG_LIBDIR} ${GAIT_PINNED}/lib/pkgconfig)
  set(ENV{PKG_CONFIG_PATH} "")
  list(PREPEND CMAKE_PREFIX_PATH ${GAIT_PINNED})
  list(PREPEND CMAKE_FIND_ROOT_PATH ${GAIT_PINNED})
elseif(APPLE)
  # Homebrew keeps these two off the usual paths.
  foreach(brew $ENV{HOMEBREW_PREFIX} /opt/homebrew /usr/local)
    list(APPEND CMAKE_PREFIX_PATH ${brew}/opt/lua@5.4 ${brew}/opt/openal-soft)
  endforeach()
endif()

# Stops with what is wrong and what to do about it.
function(gait_unusable problem)
  string(JOIN "" way_out ${ARGN})
  if(NOT way_out)
    set(way_out "packages.txt names its package for Debian, Ubuntu, Fedora and Homebrew.")
  endif()
  message(FATAL_ERROR "${problem}\n${way_out}\nSee docs/contributor/platforms.md.")
endfunction()

# gait_dependency(NAME LINK...) defines dep::NAME.
function(gait_dependency name)
  add_library(dep::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(dep::${name} INTERFACE ${ARGN})
endfunction()

# gait_find_module(NAME MODULE [OLDEST]) defines dep::NAME from pkg-config.
function(gait_find_module name module)
  pkg_check_modules(gait_${name} QUIET IMPORTED_TARGET GLOBAL ${module})
  if(NOT gait_${name}_FOUND)
    gait_unusable("pkg-config does not find ${module}.")
  elseif(ARGN AND gait_${name}_VERSION VERSION_LESS ARGN)
    set(found ${gait_${name}_VERSION})
    unset(__pkg_config_checked_gait_${name} CACHE) # or the next run would not look again
    gait_unusable("${module} is version ${found}, and Gait needs ${ARGN} or later."
                  "Install a newer one, and name the folder of its .pc file in PKG_CONFIG_PATH.")
  endif()
  gait_dependency(${name} PkgConfig::gait_${name})
endfunction()

# The same from a CMake package. Debian 13's pkg-config file for Draco has relative paths, and
# meshoptimizer has none.
function(gait_find_package name)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND)
    gait_unusable("CMake does not find ${name}.")
  endif()
  gait_dependency(${name} ${name}::${name})
endfunction()

include(cmake/dependencies/Lua.cmake)
if(GAIT_HOST_ONLY)
  return()
endif()

include(cmake/dependencies/Stb.cmake)
include(cmake/dependencies/ImGui.cmake)
include(cmake/dependencies/Glad.cmake)
gait_find_module(cglm cglm)
gait_find_module(assimp assimp 5.2)
gait_find_module(zlib zlib)
gait_find_module(minizip minizip)
gait_find_module(jansson jansson 2.11)
gait_find_module(zstd libzstd 1.3)
gait_find_module(sndfile sndfile)
gait_find_module(webp libwebp)
gait_find_package(draco)
gait_find_package(meshoptimizer)

if(EMSCRIPTEN)
  gait_dependency(glfw) # only its header, for the keys' numbers
  gait_dependency(openal -lopenal)
  target_include_directories(dep::openal INTERFACE ${EMSCRIPTEN_SYSROOT}/include/AL)
else()
  gait_find_module(glfw glfw3 3.3)
  gait_find_module(openal openal)
endif()

# EGL and Wayland are opened while Gait runs, so a build needs only their headers.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  find_path(GAIT_EGL_HEADERS EGL/egl.h)
  find_path(GAIT_WAYLAND_HEADERS wayland-client-core.h PATH_SUFFIXES wayland)
  if(NOT GAIT_EGL_HEADERS OR NOT GAIT_WAYLAND_HEADERS)
    gait_unusable("The headers of EGL or of Wayland's client library are not found.")
  endif()
  gait_dependency(display_headers ${CMAKE_DL_LIBS})
  target_include_directories(dep::display_headers INTERFACE ${GAIT_EGL_HEADERS} ${GAIT_WAYLAND_HEADERS})
endif()
