# WebGL2 needs no loader: its functions are linked in.
if(EMSCRIPTEN)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/dependencies/webgl/glad/gl.h CONTENT "#include <GLES3/gl3.h>\n")
  gait_dependency(glad)
  target_include_directories(dep::glad INTERFACE ${PROJECT_BINARY_DIR}/dependencies/webgl)
  return()
endif()

# The OpenGL loader is generated, from the specification that glad carries: it needs no network.
find_program(GLAD_PROGRAM NAMES glad2 glad)
if(NOT GLAD_PROGRAM)
  gait_unusable("glad, which writes the OpenGL loader, is not found.")
endif()

set(glad ${PROJECT_BINARY_DIR}/dependencies/glad)
file(MAKE_DIRECTORY ${glad}/include)
execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(glad_help MATCHES "--generator")
  # glad 1, as in Ubuntu 22.04. It has other options, and its loader another name.
  set(glad_files ${glad}/src/glad.c ${glad}/include/glad/glad.h)
  set(glad_options --generator c --profile core --api gl=3.3)
  file(CONFIGURE OUTPUT ${glad}/include/glad/gl.h CONTENT [[
#include <glad/glad.h>
#define GLAD_MAKE_VERSION(major, minor) ((major) * 10000 + (minor))
#define gladLoadGL(load) \
    (gladLoadGLLoader((GLADloadproc)(void (*)(void))(load)) ? GLAD_MAKE_VERSION(GLVersion.major, GLVersion.minor) : 0)
]])
else()
  set(glad_files ${glad}/src/gl.c ${glad}/include/glad/gl.h)
  set(glad_options --api gl:core=3.3 c)
endif()

add_custom_command(
  OUTPUT ${glad_files}
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --extensions= --out-path ${glad} ${glad_options}
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(gait_glad STATIC ${glad_files})
target_include_directories(gait_glad SYSTEM PUBLIC ${glad}/include)
add_dependencies(gait_generated gait_glad)
gait_dependency(glad gait_glad)
