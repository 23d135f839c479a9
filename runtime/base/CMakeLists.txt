find_package(Threads REQUIRED)
gait_layer(base m Threads::Threads)
target_compile_definitions(gait_base PRIVATE GAIT_VERSION="${PROJECT_VERSION}")
if(WIN32) # see system.c
  set_source_files_properties(system/file.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
