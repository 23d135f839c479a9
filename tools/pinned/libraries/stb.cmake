# Only headers: Gait compiles the parts that it uses. See cmake/dependencies/Stb.cmake.
add_custom_target(stb)
headers(stb stb_image.h stb_image_write.h stb_truetype.h stb_easy_font.h stb_vorbis.c)
licence(stb LICENSE)
