# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_GAIT_IS_INSTALLED && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(GaitHostExample LANGUAGES C)

find_package(Gait REQUIRED)

add_executable(host main.c)
target_link_libraries(host PRIVATE Gait::host)
target_compile_definitions(host PRIVATE SCRIPTS_FOLDER="${Gait_DATA_DIR}/scripts")
