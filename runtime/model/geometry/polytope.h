/* The convex solid that planes enclose: a brush. */
#ifndef GAIT_MODEL_GEOMETRY_POLYTOPE_H
#define GAIT_MODEL_GEOMETRY_POLYTOPE_H

#include "model/build/draft.h"
#include "model/geometry/shapes.h"

typedef struct {
    uint32_t plane;
    uint32_t first, count; /* of the corners, anticlockwise from outside */
} gait_polytope_face;

/* All zero is empty. Reuse one for many solids. */
typedef struct {
    GAIT_ARRAY(gait_vec3) points;
    GAIT_ARRAY(uint32_t) corners;
    GAIT_ARRAY(gait_polytope_face) faces;
    GAIT_ARRAY(gait_vec3) outline, clipped;
} gait_polytope;

typedef enum {
    GAIT_POLYTOPE_CLOSED,
    GAIT_POLYTOPE_OPEN, /* or reaching past GAIT_MODEL_MAX_REACH */
    GAIT_POLYTOPE_EMPTY,
    GAIT_POLYTOPE_NO_MEMORY,
} gait_polytope_result;

/* A plane that does not touch the solid, or repeats another, gets no face. */
gait_polytope_result gait_polytope_cut(gait_polytope *polytope, const gait_half_space *planes,
                                       size_t count);

/* Adds all its faces, with shared vertices. */
void gait_draft_add_polytope(gait_draft *draft, const gait_polytope *polytope, int32_t material);

void gait_polytope_free(gait_polytope *polytope);

#endif
