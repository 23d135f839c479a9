# This system's own compilers.
set(CMAKE_C_FLAGS_INIT "-fPIE -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
