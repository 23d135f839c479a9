/* A map whose textures are "a", "{b", "*c" and "d", for fuzzing the files beside it. */
#ifndef GAIT_TESTS_TEXTURED_MAP_H
#define GAIT_TESTS_TEXTURED_MAP_H

#include "fuzz/load_model.h"

/* Whatever is wrong with a texture is only a warning, so this aborts if the map is refused. */
static inline void load_textured_map(const char *path, const char *keys)
{
    char text[1024];
    int size = snprintf(text, sizeof text,
                        "{ \"classname\" \"worldspawn\" %s {\n"
                        "( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) a 0 0 0 1 1\n"
                        "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) {b 0 0 0 1 1\n"
                        "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) *c 0 0 0 1 1\n"
                        "( 64 0 0 ) ( 0 0 64 ) ( 0 64 0 ) d 0 0 0 1 1\n} }\n",
                        keys);
    if (gait_file_stamp_of(path).kind == GAIT_FILE_MISSING) write_input(path, text, (size_t)size);
    if (!load_model(path)) abort();
}

#endif
