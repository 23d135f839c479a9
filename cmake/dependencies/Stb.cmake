# Debian makes a library of stb. Elsewhere there are only its headers, which hold the code as well.
pkg_check_modules(STB QUIET IMPORTED_TARGET GLOBAL stb)
if(STB_LINK_LIBRARIES)
  gait_dependency(stb PkgConfig::STB)
  return()
endif()

find_path(GAIT_STB_DIR stb_vorbis.c HINTS ${STB_INCLUDE_DIRS} PATHS ${PROJECT_SOURCE_DIR}/build/stb
          PATH_SUFFIXES stb DOC "The folder that holds stb's files")
if(NOT GAIT_STB_DIR)
  gait_unusable("stb is not found."
                "Install the package that packages.txt names or, where there is none, run:\n"
                "  git clone --depth 1 https://github.com/nothings/stb build/stb")
endif()

set(stb ${PROJECT_BINARY_DIR}/dependencies/stb)
file(CONFIGURE OUTPUT ${stb}/stb_vorbis.h CONTENT "#define STB_VORBIS_HEADER_ONLY\n#include <stb_vorbis.c>\n")
file(CONFIGURE OUTPUT ${stb}/vorbis.c CONTENT "#include <stb_vorbis.c>\n")
foreach(part image image_write truetype)
  string(TOUPPER ${part} macro)
  file(CONFIGURE OUTPUT ${stb}/${part}.c CONTENT "#define STB_${macro}_IMPLEMENTATION\n#include <stb_${part}.h>\n")
endforeach()
add_library(gait_stb STATIC ${stb}/image.c ${stb}/image_write.c ${stb}/truetype.c ${stb}/vorbis.c)
set_target_properties(gait_stb PROPERTIES C_EXTENSIONS ON)
target_include_directories(gait_stb SYSTEM PUBLIC ${stb} ${GAIT_STB_DIR})
target_compile_options(gait_stb PRIVATE -w -O2 -fno-sanitize=undefined)
target_link_libraries(gait_stb PRIVATE m)
gait_dependency(stb gait_stb)
