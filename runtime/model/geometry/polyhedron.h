/* The convex solid that planes enclose: a brush. */
#ifndef GAIT_MODEL_GEOMETRY_POLYHEDRON_H
#define GAIT_MODEL_GEOMETRY_POLYHEDRON_H

#include "model/build/draft.h"
#include "model/geometry/shapes.h"

typedef struct {
    uint32_t plane;
    uint32_t first, count; /* of the corners, anticlockwise from outside */
} gait_polyhedron_face;

/* All zero is empty. Reuse one for many solids. */
typedef struct {
    GAIT_ARRAY(gait_vec3) points;
    GAIT_ARRAY(uint32_t) corners;
    GAIT_ARRAY(gait_polyhedron_face) faces;
    GAIT_ARRAY(gait_vec3) outline, clipped;
} gait_polyhedron;

typedef enum {
    GAIT_POLYHEDRON_CLOSED,
    GAIT_POLYHEDRON_OPEN, /* or reaching past GAIT_MODEL_MAX_REACH */
    GAIT_POLYHEDRON_EMPTY,
    GAIT_POLYHEDRON_NO_MEMORY,
} gait_polyhedron_result;

/* A plane that does not touch the solid, or repeats another, gets no face. */
gait_polyhedron_result gait_polyhedron_cut(gait_polyhedron *polyhedron,
                                           const gait_half_space *planes, size_t count);

void gait_polyhedron_free(gait_polyhedron *polyhedron);

#endif
