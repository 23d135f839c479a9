/* A Quake .map as it is written: entities, which hold brushes, which are lists of planes.
 * Geometry is already in our axes and units. */
#ifndef GAIT_IMPORT_BRUSH_PARSE_H
#define GAIT_IMPORT_BRUSH_PARSE_H

#include "base/text/names.h"
#include "import/brush/textures.h"
#include "import/common/importer.h"
#include "model/geometry/shapes.h"

/* A brush, or a Quake III patch, which has one face for its texture and a grid of control points.
 */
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

/* Fills `map`, and the model's entities with their keys and lines. */
bool gait_map_parse(gait_map *map, gait_importer *importer);

#endif
