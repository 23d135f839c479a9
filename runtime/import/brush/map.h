/* A Quake .map as it is written: entities, which hold brushes, which are lists of planes.
 * Geometry is already in our axes and units. */
#ifndef GAIT_IMPORT_BRUSH_MAP_H
#define GAIT_IMPORT_BRUSH_MAP_H

#include "import/common/side_files.h"
#include "model/geometry/shapes.h"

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

/* Or a Quake III patch, which has one face for its texture and a grid of control points. */
typedef struct {
    uint32_t line, entity;
    uint32_t first_face, face_count; /* also of the planes */
    uint32_t first_control, rows, columns;
    gait_brush_kind kind; /* set after parsing */
} gait_map_brush;

typedef struct {
    GAIT_ARRAY(gait_map_brush) brushes; /* in the order of their entities */
    GAIT_ARRAY(gait_map_face) faces;
    GAIT_ARRAY(gait_half_space) planes;
    GAIT_ARRAY(gait_vec3) controls;
    gait_names textures;
} gait_map;

/* Fills `map`, and the builder's entities with their keys and lines. */
bool gait_map_parse(gait_map *map, gait_builder *builder);

/* Sets each entity's class, name, position and yaw from its keys and parts, and finds the spawn. */
void gait_map_place_entities(gait_builder *builder);

/* The value of an entity's key, or "". */
const char *gait_model_entity_value(const gait_model_entity *entity, const char *key);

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
