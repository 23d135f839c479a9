/* The texts that describe a texture: Quake III's shaders and Source's .vmt files. Only what an
 * editor shows, and what a player collides with, is read; the rest is passed over. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_SCRIPTS_H
#define GAIT_IMPORT_BRUSH_TEXTURES_SCRIPTS_H

#include "import/brush/textures/meaning.h"

enum { GAIT_SCRIPT_WORD_BYTES = 256 };

typedef struct {
    char image[GAIT_SCRIPT_WORD_BYTES]; /* the picture's name, or "" */
    unsigned traits;
    float opacity;
} gait_texture_script;

/* Reads the next shader from `*text`, and its name. False after the last. */
bool gait_shader_read(const char **text, char name[GAIT_SCRIPT_WORD_BYTES],
                      gait_texture_script *script);

gait_texture_script gait_vmt_read(const char *text);

/* Changes all but the texture's image. */
void gait_texture_script_apply(const gait_texture_script *script, gait_map_texture *texture);

#endif
