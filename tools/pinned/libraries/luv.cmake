compile(FILES src/luv.c INCLUDES ../lua/src ../uv/include OPTIONS -O0)
pkg_config(libluv 1.48.0
           LIBS -luv -lpsapi -luser32 -ladvapi32 -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32 -lshell32)
