# The OpenGL loader is generated, from the specification that glad carries: it needs no network.
find_program(GLAD_PROGRAM NAMES glad2 glad)
if(NOT GLAD_PROGRAM)
  gait_unusable("glad, which writes the OpenGL loader, is not found.")
endif()

set(glad ${PROJECT_BINARY_DIR}/dependencies/glad)
file(MAKE_DIRECTORY ${glad}/include)
add_custom_command(
  OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(gait_glad STATIC ${glad}/src/gl.c)
target_include_directories(gait_glad SYSTEM PUBLIC ${glad}/include)
add_dependencies(gait_generated gait_glad)
gait_dependency(glad gait_glad)
