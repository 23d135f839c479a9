gait_layer(game gait_view gait_import dep::zstd dep::zlib)

# Only a program built from pinned sources can be passed on by `gait pack`.
if(GAIT_PINNED)
  string(TOLOWER ${CMAKE_SYSTEM_NAME} package_system)
endif()
set_source_files_properties(pack/runtime.c PROPERTIES COMPILE_DEFINITIONS GAIT_PACKAGE_SYSTEM="${package_system}")
