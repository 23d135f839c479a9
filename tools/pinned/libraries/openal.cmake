# On Linux it opens PulseAudio, which PipeWire also serves, or else ALSA, when it starts.
if(WIN32)
  set(backends WASAPI WINMM)
  set(system_libraries -lwinmm -lavrt -lole32 -lshell32 -luuid)
else()
  set(backends PULSEAUDIO ALSA)
  set(system_libraries -pthread)
endif()
foreach(backend IN LISTS backends)
  set(ALSOFT_REQUIRE_${backend} ON CACHE BOOL "")
endforeach()
foreach(option UTILS EXAMPLES EAX RTKIT EMBED_HRTF_DATA UPDATE_BUILD_VERSION INSTALL INSTALL_CONFIG
               INSTALL_HRTF_DATA INSTALL_AMBDEC_PRESETS BACKEND_PIPEWIRE BACKEND_OSS BACKEND_SOLARIS
               BACKEND_SNDIO BACKEND_DSOUND BACKEND_OTHERIO BACKEND_JACK BACKEND_OBOE BACKEND_OPENSL
               BACKEND_PORTAUDIO BACKEND_COREAUDIO)
  set(ALSOFT_${option} OFF CACHE BOOL "")
endforeach()
set(LIBTYPE STATIC)
add_subdirectory(${source} openal EXCLUDE_FROM_ALL)

# Its own list of libraries has an expression that needs CMake 3.26.
set_target_properties(OpenAL PROPERTIES LINK_LIBRARIES alsoft::fmt INTERFACE_LINK_LIBRARIES "")
target_sources(OpenAL PRIVATE $<TARGET_OBJECTS:alsoft.fmt>)
target_compile_options(OpenAL PRIVATE ${COLD})
target_compile_options(alsoft.fmt PRIVATE ${COLD})
install(FILES $<TARGET_FILE:OpenAL> DESTINATION lib RENAME libopenal.a)
target_precompile_headers(OpenAL PRIVATE <algorithm> <array> <atomic> <bitset> <chrono> <cmath> <complex>
                          <condition_variable> <deque> <filesystem> <fstream> <functional> <memory> <mutex>
                          <optional> <string> <thread> <unordered_map> <variant> <vector> <fmt/format.h>)
headers(AL include/AL/*.h)
add_custom_target(openal ALL DEPENDS OpenAL)
pkg_config(openal 1.24.2 INCLUDE AL CFLAGS -DAL_LIBTYPE_STATIC LIBS -lopenal ${system_libraries})
licence(openal-soft COPYING)
licence(openal-soft-bsd BSD-3Clause)
licence(openal-soft-pffft LICENSE-pffft)
licence(fmt fmt-11.1.1/LICENSE)
