/* A brush map as it is written, in either format: entities, which hold brushes, which are lists of
 * planes. Geometry is already in our axes and units. The entities are the model's own. */
#ifndef GAIT_IMPORT_BRUSH_MAP_H
#define GAIT_IMPORT_BRUSH_MAP_H

#include "base/text/names.h"
#include "import/brush/textures/placement.h"
#include "import/common/importer.h"
#include "model/geometry/shapes.h"

typedef enum {
    GAIT_MAP_GAME_UNKNOWN,
    GAIT_MAP_QUAKE,
    GAIT_MAP_QUAKE_2,
    GAIT_MAP_QUAKE_3,
    GAIT_MAP_HALF_LIFE,
    GAIT_MAP_SOURCE,
} gait_map_game;

typedef struct {
    int32_t texture;          /* the number of its name */
    uint32_t contents, flags; /* Quake II's; otherwise 0 */
    gait_texture_placement placement;
} gait_map_face;

/* A control point of a patch. */
typedef struct {
    gait_vec3 position;
    gait_vec3 uv; /* in x and y, in repeats of the texture */
} gait_map_control;

/* Hammer's terrain: a face with four corners, cut into a grid whose points are then moved. */
typedef struct {
    uint32_t line;
    uint32_t face;       /* counting within its brush */
    uint32_t side;       /* points along each edge */
    uint32_t first_move; /* of side * side, row by row */
    gait_vec3 start;     /* the corner at which the rows begin */
    double elevation;    /* moves every point along the face's normal */
    bool passable;
} gait_map_displacement;

/* A brush, or a Quake III patch, which has one face for its texture and a grid of controls. */
typedef struct {
    uint32_t line, entity;
    uint32_t first_face, face_count; /* also of the planes */
    uint32_t first_control, rows, columns;
    uint32_t first_displacement, displacement_count;
} gait_map_brush;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_map_brush) brushes; /* in the order of their entities */
    GAIT_ARRAY(gait_map_face) faces;
    GAIT_ARRAY(gait_half_space) planes;
    GAIT_ARRAY(gait_map_control) controls;
    GAIT_ARRAY(gait_map_displacement) displacements;
    GAIT_ARRAY(gait_vec3) moves;
    GAIT_ARRAY(gait_model_entity_key) keys; /* of the entity that is being read */
    gait_names textures;
    gait_map_game game;
    bool has_face_flags;
} gait_map;

/* An empty brush of the entity that is being read. */
gait_map_brush gait_map_start_brush(const gait_map *map, gait_importer *importer, uint32_t line);

bool gait_map_add_face(gait_map *map, gait_importer *importer, gait_file_place place,
                       gait_map_brush *brush, gait_map_face face, gait_half_space plane);

/* The plane through three points that are clockwise from outside. If they lie on one line, warns
 * and returns false. */
bool gait_map_plane(gait_importer *importer, gait_file_place place, const gait_vec3 points[3],
                    gait_half_space *plane);

/* From three of the file's numbers. Refuses one that is too far away. */
bool gait_map_point(gait_importer *importer, gait_file_place place, const double numbers[3],
                    gait_vec3 *point);

bool gait_map_add_key(gait_map *map, gait_importer *importer, const char *key, const char *value);

/* Adds an entity with the keys and brushes read since the last. */
bool gait_map_end_entity(gait_map *map, gait_importer *importer, uint32_t line);

/* The value of an entity's key, or "". */
const char *gait_model_entity_value(const gait_model_entity *entity, const char *key);

/* The worldspawn, or else the first entity. NULL if there is none. */
gait_model_entity *gait_map_world(gait_importer *importer);

void gait_map_free(gait_map *map);

#endif
