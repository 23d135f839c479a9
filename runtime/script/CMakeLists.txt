pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)
gait_layer(script gait_base PkgConfig::LUA)

# Bindings make hundreds of calls into Lua in a tick, each of which would go through a stub.
include(CheckCCompilerFlag)
check_c_compiler_flag(-fno-plt GAIT_HAS_NO_PLT)
if(GAIT_HAS_NO_PLT)
  target_compile_options(gait_script PUBLIC -fno-plt)
endif()
