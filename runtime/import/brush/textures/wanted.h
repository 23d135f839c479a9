/* The textures that a map uses, while they are being looked for. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_WANTED_H
#define GAIT_IMPORT_BRUSH_TEXTURES_WANTED_H

#include "import/brush/textures/meaning.h"
#include "import/brush/textures/nearby.h"

typedef struct {
    gait_importer *importer;
    gait_nearby_files nearby;
    gait_names names;                      /* in small letters, since games ignore case */
    GAIT_ARRAY(gait_map_texture) textures; /* by name */
} gait_wanted_textures;

/* Adds a name if it is new, and returns its number; -1 if there is no memory. */
int32_t gait_wanted_add(gait_wanted_textures *wanted, const char *name, gait_map_game game);

/* The name's number, in any case; or -1. */
int32_t gait_wanted_find(const gait_wanted_textures *wanted, const char *name);

static inline bool gait_texture_lacks_image(const gait_map_texture *texture)
{
    return texture->drawn && texture->image < 0;
}

bool gait_wanted_any_lacks_image(const gait_wanted_textures *wanted);

#endif
