# gait_kernels(TARGET [OPTION...]) compiles each *_kernel.c in the current folder a second time,
# with vector instructions and any further options. See simd/kernel.h.
function(gait_kernels target)
  set(options ${ARGN})
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    list(APPEND options -mavx2 -mfma)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
      # On Windows, GCC spills 32-byte vectors to a stack that it aligns to only 16.
      list(APPEND options -Wa,-muse-unaligned-vector-move)
    endif()
  endif()
  file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.c)
  foreach(kernel IN LISTS kernels)
    get_filename_component(name ${kernel} NAME_WE)
    set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name}_vector.c)
    file(CONFIGURE OUTPUT ${copy} CONTENT "#define GAIT_SIMD_VECTOR\n#include \"${kernel}\"\n")
    target_sources(${target} PRIVATE ${copy})
    set_source_files_properties(${copy} PROPERTIES COMPILE_OPTIONS "${options}")
  endforeach()
endfunction()

gait_layer(collision gait_base)
# Pairing up the doubles of one triangle costs more in shuffles than it saves.
gait_kernels(gait_collision -fno-tree-slp-vectorize)
