# Lua 5.4 and no other: script/internals/ reads its private structures, and recordings depend on
# its arithmetic and its order of table keys.
pkg_search_module(LUA QUIET IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua)
if(NOT LUA_FOUND)
  gait_unusable("pkg-config does not find Lua 5.4.")
elseif(NOT LUA_VERSION MATCHES "^5\\.4")
  set(found ${LUA_VERSION})
  unset(__pkg_config_checked_LUA CACHE) # or the next run would not look again
  unset(LUA_FOUND CACHE)
  gait_unusable("The Lua found is ${found}, and Gait works only with 5.4."
                "Install 5.4 beside it (liblua5.4-dev on Debian and Ubuntu, lua@5.4 in Homebrew), "
                "or name the folder of its .pc file in PKG_CONFIG_PATH.")
endif()

# Bindings make hundreds of calls into Lua in a tick. They are cheapest into the archive, where there
# is one.
list(GET LUA_LIBRARIES 0 lua_name)
find_library(GAIT_LUA_ARCHIVE lib${lua_name}.a HINTS ${LUA_LIBDIR} ${LUA_LIBRARY_DIRS} NO_DEFAULT_PATH)
if(GAIT_LUA_ARCHIVE)
  set_target_properties(PkgConfig::LUA PROPERTIES INTERFACE_LINK_LIBRARIES "${GAIT_LUA_ARCHIVE};m;${CMAKE_DL_LIBS}")
endif()
gait_dependency(lua PkgConfig::LUA)
