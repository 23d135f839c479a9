pkg_search_module(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua>=5.4)

# Bindings make hundreds of calls into Lua in a tick. They are cheapest into the system's archive,
# where it has one, and otherwise with no stub on the way to the shared library.
list(GET LUA_LIBRARIES 0 lua_name)
find_library(GAIT_LUA_ARCHIVE lib${lua_name}.a HINTS ${LUA_LIBDIR} NO_DEFAULT_PATH)
if(GAIT_LUA_ARCHIVE)
  set_target_properties(PkgConfig::LUA PROPERTIES INTERFACE_LINK_LIBRARIES "${GAIT_LUA_ARCHIVE};m;${CMAKE_DL_LIBS}")
endif()
gait_layer(script gait_base PkgConfig::LUA)

include(CheckCCompilerFlag)
check_c_compiler_flag(-fno-plt GAIT_HAS_NO_PLT)
if(GAIT_HAS_NO_PLT)
  target_compile_options(gait_script PUBLIC -fno-plt)
endif()
