/* Cuts polygons into triangles. They may be concave, touch themselves, or be a little bent. */
#ifndef GAIT_MODEL_GEOMETRY_POLYGON_H
#define GAIT_MODEL_GEOMETRY_POLYGON_H

#include "base/memory/array.h"

enum { GAIT_POLYGON_MAX_CORNERS = 10000 };

typedef struct {
    double x, y;
    uint32_t before, after;
    bool is_ear;
} gait_polygon_corner;

/* All zero is empty. Reuse one for many polygons. */
typedef struct {
    GAIT_ARRAY(gait_vec3) points;   /* in: three or more */
    GAIT_ARRAY(uint32_t) triangles; /* out: indices of those, wound the same way */
    GAIT_ARRAY(gait_polygon_corner) ring;
} gait_polygon;

/* Always makes two triangles fewer than there are points. False if there is no memory. */
bool gait_polygon_triangulate(gait_polygon *polygon);

void gait_polygon_free(gait_polygon *polygon);

#endif
