# With no outside codecs: Gait reads WAV with it, and Ogg Vorbis with stb.
function(write_sndfile_config)
  # Other libraries' checks leave variables of these names behind.
  file(READ ${source}/src/config.h.cmake template)
  string(REGEX MATCHALL "HAVE_[A-Z0-9_]+" features "${template}")
  foreach(name IN LISTS features)
    set(${name} 0)
  endforeach()
  foreach(name COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN HAVE_DECL_S_IRGRP HAVE_INTTYPES_H HAVE_LOCALE_H HAVE_LRINT
               HAVE_LRINTF HAVE_SSIZE_T HAVE_STDBOOL_H HAVE_STDINT_H HAVE_SYS_TIME_H HAVE_SYS_TYPES_H
               HAVE_UNISTD_H HAVE_GMTIME HAVE_GETTIMEOFDAY)
    set(${name} 1)
  endforeach()
  set(OS_IS_WIN32 ${WIN32})
  set(USE_WINDOWS_API ${WIN32})
  set(PACKAGE_NAME libsndfile)
  set(CPACK_PACKAGE_VERSION_FULL 1.2.2)
  set(SIZEOF_INT64_T_CODE "#define SIZEOF_INT64_T 8")
  set(SIZEOF_OFF_T_CODE "#define SIZEOF_OFF_T 8")
  set(SIZEOF_WCHAR_T_CODE "#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__")
  configure_file(${source}/src/config.h.cmake ${generated}/config.h)
endfunction()

write_sndfile_config()
compile(FILES src/*.c src/ALAC/*.c src/G72x/*.c src/GSM610/*.c EXCEPT "/(test_[a-z0-9_]+|g72x_test|new)\\.c$"
        INCLUDES include src OPTIONS ${COLD})
headers(. include/sndfile.h)
pkg_config(sndfile 1.2.2)
licence(libsndfile COPYING)
licence(libsndfile-alac src/ALAC/LICENSE)
licence(libsndfile-gsm src/GSM610/COPYRIGHT)
