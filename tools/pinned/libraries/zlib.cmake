compile(FILES *.c DEFINES HAVE_UNISTD_H OPTIONS ${HOT})
headers(. zlib.h zconf.h)
pkg_config(zlib 1.3.1)
licence(zlib LICENSE)
