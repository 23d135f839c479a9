/* What the names of a map's textures mean. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_H
#define GAIT_IMPORT_BRUSH_TEXTURES_H

#include "model/model.h"

typedef struct {
    int32_t texture;          /* the number of its name */
    uint32_t contents, flags; /* Quake II's; otherwise 0 */
} gait_map_face;

/* What a brush is made of. Where its faces disagree, the later of these wins. */
typedef enum {
    GAIT_BRUSH_IGNORED,
    GAIT_BRUSH_TRIGGER,
    GAIT_BRUSH_CLIP,
    GAIT_BRUSH_SOLID,
    GAIT_BRUSH_MIST, /* drawn, but not solid */
    GAIT_BRUSH_LIQUID,
    GAIT_BRUSH_HINT, /* for a compiler; ignored whatever its other faces are */
} gait_brush_kind;

typedef struct {
    gait_brush_kind kind;
    bool drawn;
} gait_map_texture;

/* What a texture's name and a face's flags mean. */
gait_map_texture gait_map_texture_meaning(const char *name, const gait_map_face *face);

/* Textures live in a game's own archives, so each is shown as a colour that its name suggests. */
gait_material gait_map_texture_material(const char *name, bool liquid);

/* "water", "slime" or "lava". */
const char *gait_map_liquid_name(const char *name, const gait_map_face *face);

#endif
