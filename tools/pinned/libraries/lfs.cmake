compile(FILES src/lfs.c INCLUDES ../lua/src OPTIONS ${COLD})
headers(. src/lfs.h)
pkg_config(lfs 1.8.0)
