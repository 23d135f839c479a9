# Without the compressors of levels above 4, which are most of its code. Those levels then work as 4.
compile(FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c OPTIONS ${COLD}
        DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 ZSTD_NO_INLINE
                ZSTD_EXCLUDE_GREEDY_BLOCK_COMPRESSOR ZSTD_EXCLUDE_LAZY_BLOCK_COMPRESSOR
                ZSTD_EXCLUDE_LAZY2_BLOCK_COMPRESSOR ZSTD_EXCLUDE_BTLAZY2_BLOCK_COMPRESSOR
                ZSTD_EXCLUDE_BTOPT_BLOCK_COMPRESSOR ZSTD_EXCLUDE_BTULTRA_BLOCK_COMPRESSOR)
headers(. lib/zstd.h lib/zstd_errors.h)
pkg_config(libzstd 1.5.7)
licence(zstd LICENSE)
