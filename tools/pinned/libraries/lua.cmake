compile(FILES src/*.c EXCEPT "/luac?\\.c$" OPTIONS ${HOT}
        DEFINES LUA_COMPAT_5_3 $<$<PLATFORM_ID:Linux>:LUA_USE_LINUX>) # as Debian builds it
headers(lua5.4 src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h src/lua.hpp)
pkg_config(lua5.4 5.4.7 INCLUDE lua5.4)

# The licence is the last comment of the header.
file(READ ${source}/src/lua.h header)
string(REGEX MATCH "\\* Copyright \\(C\\) 1994.*SOFTWARE\\." notice "${header}")
file(CONFIGURE OUTPUT ${generated}/LICENSE CONTENT "${notice}\n")
licence(lua ${generated}/LICENSE)
