compile(FILES *.c EXCEPT "/gz[a-z]+\\.c$" OPTIONS ${HOT})
headers(. zlib.h zconf.h)
pkg_config(zlib 1.3.1)
licence(zlib LICENSE)
