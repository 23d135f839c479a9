/* What a map's textures mean, by their names. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_MEANING_H
#define GAIT_IMPORT_BRUSH_TEXTURES_MEANING_H

#include "import/brush/map.h"

/* What a brush is made of. Where its faces disagree, the later of these wins. */
typedef enum {
    GAIT_BRUSH_IGNORED,
    GAIT_BRUSH_TRIGGER,
    GAIT_BRUSH_CLIP,
    GAIT_BRUSH_SOLID,
    GAIT_BRUSH_MIST, /* drawn, but not solid */
    GAIT_BRUSH_LIQUID,
    GAIT_BRUSH_HINT,   /* for a compiler; ignored whatever its other faces are */
    GAIT_BRUSH_ORIGIN, /* the same, and it marks the point that its entity turns about */
} gait_brush_kind;

/* All that is known of one of a map's textures. */
typedef struct {
    gait_brush_kind kind;
    bool drawn;
    int32_t image; /* or -1 */
    bool blocky;
    bool masked;  /* its clear pixels are holes */
    bool blended; /* seen through, by its pixels' opacity and its own */
    float opacity;
} gait_map_texture;

/* With no image. */
gait_map_texture gait_map_texture_named(const char *name, gait_map_game game);

/* A face's texture, as the face's flags change it. */
gait_map_texture gait_map_face_texture(const gait_map_texture *textures, const gait_map_face *face);

/* "water", "slime" or "lava". */
const char *gait_map_liquid_name(const char *name, const gait_map_face *face);

#endif
