gait_layer(script gait_base dep::lua)

# Where Lua is a shared library, its functions are called with no stub on the way.
target_compile_options(gait_script PUBLIC $<$<PLATFORM_ID:Linux>:-fno-plt>)
