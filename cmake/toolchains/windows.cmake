# 64-bit Windows, with mingw-w64. Tests run under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
# mingw-w64's isfinite narrows to float in a branch that it never takes.
set(CMAKE_C_FLAGS_INIT -Wno-float-conversion)
