set(source ${SOURCES}/zlib/contrib/minizip)
compile(FILES ioapi.c unzip.c zip.c INCLUDES ../.. OPTIONS ${COLD}
        DEFINES $<$<BOOL:${EMSCRIPTEN}>:IOAPI_NO_64>)
headers(minizip ioapi.h unzip.h zip.h)
pkg_config(minizip 1.3.1 LIBS -lzlib)
