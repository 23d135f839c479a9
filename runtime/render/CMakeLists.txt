# The OpenGL loader is generated, from the specification that glad carries: it needs no network.
find_program(GLAD_PROGRAM NAMES glad glad2 REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions=
          --out-path ${glad} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(gait_glad STATIC ${glad}/src/gl.c)
target_include_directories(gait_glad SYSTEM PUBLIC ${glad}/include)
add_dependencies(gait_generated gait_glad)

pkg_check_modules(RENDER_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL cglm stb)
gait_layer(render gait_model gait_glad PkgConfig::RENDER_LIBRARIES)
