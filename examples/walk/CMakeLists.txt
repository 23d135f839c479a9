# cmake -S . -B build -DCMAKE_PREFIX_PATH=WHERE_GAIT_IS_INSTALLED && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(walk C)

find_package(Gait REQUIRED)
add_executable(walk walk.c)
target_link_libraries(walk PRIVATE Gait::gait)
