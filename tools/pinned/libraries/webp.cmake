# The decoder only. An empty config.h leaves out its hand-vectorised copies.
file(CONFIGURE OUTPUT ${generated}/src/webp/config.h CONTENT "")
compile(FILES src/dec/*.c src/dsp/*.c src/utils/*.c INCLUDES . DEFINES HAVE_CONFIG_H OPTIONS ${COLD}
        EXCEPT "(_(mips.*|msa|neon|sse2|sse41|enc|encode_utils)|/(enc|cost|ssim|bit_writer_utils|quant_levels_utils))\\.c$")
headers(webp src/webp/decode.h src/webp/types.h)
pkg_config(libwebp 1.5.0)
licence(libwebp COPYING)
