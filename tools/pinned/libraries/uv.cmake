compile(FILES src/*.c src/win/*.c INCLUDES include src OPTIONS ${COLD} -fno-strict-aliasing
        DEFINES WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_DECLARE_NONSTDC_NAMES=0)
target_precompile_headers(uv PRIVATE <uv.h>) # which brings windows.h
