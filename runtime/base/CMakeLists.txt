find_package(Threads REQUIRED)
gait_layer(base m Threads::Threads)
target_compile_definitions(gait_base PRIVATE GAIT_VERSION="${PROJECT_VERSION}")
