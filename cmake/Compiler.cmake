set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # so that the library can go into an engine's plug-in

# A fused multiply-add rounds differently, so results would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Position-independent code would otherwise not inline a function into its own file.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(MINGW)
  # mingw-w64's isfinite narrows to float in a branch that it never takes.
  set(GAIT_UNWANTED_WARNINGS -Wno-float-conversion)
  # GCC spills AVX registers as if Windows aligned the stack to 32 bytes, and it aligns to 16.
  add_compile_options($<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
  add_link_options(LINKER:--stack,8388608) # as on Linux, for every thread
endif()

if(GAIT_SANITIZE)
  add_compile_options(-fsanitize=${GAIT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GAIT_SANITIZE})
endif()

# Clang warns of a constant from an enum in arithmetic, which is plain C.
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  set(GAIT_UNWANTED_WARNINGS -Wno-enum-float-conversion -Wno-enum-enum-conversion)
endif()

# Turns on the warnings that our own code is held to.
function(gait_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wconversion -Wdouble-promotion -Wvla ${GAIT_UNWANTED_WARNINGS}
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${GAIT_WERROR}>:-Werror>)
endfunction()
