gait_layer(script gait_base dep::lua)

# Where Lua is a shared library, its functions are called with no stub on the way.
include(CheckCCompilerFlag)
check_c_compiler_flag(-fno-plt GAIT_HAS_NO_PLT)
if(GAIT_HAS_NO_PLT AND NOT EMSCRIPTEN)
  target_compile_options(gait_script PUBLIC -fno-plt)
endif()
