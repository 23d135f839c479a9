/* WebAssembly loads no native module, so the gait that runs tests under Node has lfs linked in. */
#include <lauxlib.h>
#include <lfs.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the names that the linker's --wrap looks for */
void __real_luaL_openlibs(lua_State *L);
void __wrap_luaL_openlibs(lua_State *L);

void __wrap_luaL_openlibs(lua_State *L)
{
    __real_luaL_openlibs(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    lua_pushcfunction(L, luaopen_lfs);
    lua_setfield(L, -2, "lfs");
    lua_pop(L, 1);
}
/* NOLINTEND(bugprone-reserved-identifier) */
