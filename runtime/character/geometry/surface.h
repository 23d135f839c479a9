/* The shapes that the mover works with: its own capsule, and the surfaces that it meets. All are
 * in doubles, in the character's frame, where +Y is its up. */
#ifndef GAIT_CHARACTER_GEOMETRY_SURFACE_H
#define GAIT_CHARACTER_GEOMETRY_SURFACE_H

#include "collision/shapes/bounds.h"

/* In metres. A thinner triangle's normal is rounding error, and an axis nearer than this to a
 * surface has no direction from it. */
#define GAIT_LENGTH_EPSILON 1e-6

/* A triangle, or a round thing: a segment from `origin` along `edges[0]`, with a radius. */
typedef struct {
    gait_vec3 normal; /* never points down; zero if round */
    gait_vec3 origin, edges[2];
    union {
        double span; /* of a triangle: twice its area */
        double radius;
    };
    uint32_t slot;  /* of its collider */
    uint32_t index; /* in its collider */
    bool round, character;
    bool flipped; /* its corners run anticlockwise when seen from behind `normal` */
} gait_surface;

/* A capsule in the character's frame, with its axis along +Y. With no length it is a sphere. */
typedef struct {
    gait_vec3 center; /* of the lower sphere */
    double length;    /* from there up to the other's */
    double radius;
} gait_local_capsule;

/* A triangle with no area becomes its longest edge. */
void gait_surface_set_triangle(gait_surface *surface, const gait_vec3 corners[3]);
void gait_surface_set_round(gait_surface *surface, gait_capsule capsule);

static inline gait_bounds gait_surface_bounds(const gait_surface *surface)
{
    gait_vec3 low = v3_min(v3_min(surface->edges[0], surface->edges[1]), GAIT_ZERO);
    gait_vec3 high = v3_max(v3_max(surface->edges[0], surface->edges[1]), GAIT_ZERO);
    gait_bounds bounds = {v3_add(surface->origin, low), v3_add(surface->origin, high)};
    return surface->round ? gait_bounds_grown(bounds, surface->radius) : bounds;
}

/* Bit i is set if a point, `offset` from the triangle's origin, lies beyond its edge i. */
static inline unsigned gait_triangle_outside(const gait_surface *triangle, gait_vec3 offset)
{
    gait_vec3 across = v3_cross(triangle->normal, offset);
    double u = v3_dot(triangle->edges[1], across), v = -v3_dot(triangle->edges[0], across);
    return (unsigned)(v < 0.0) | (unsigned)(u < 0.0) << 1 | (unsigned)(u + v > triangle->span) << 2;
}

static inline bool gait_surface_same(const gait_surface *a, const gait_surface *b)
{
    return a->slot == b->slot && a->index == b->index;
}

/* All that the capsule covers on its way along `displacement`. */
static inline gait_bounds gait_swept_bounds(const gait_local_capsule *capsule,
                                            gait_vec3 displacement)
{
    gait_bounds axis = {v3_add(capsule->center, v3_min(displacement, GAIT_ZERO)),
                        v3_add(capsule->center, v3_max(displacement, GAIT_ZERO))};
    axis.max.y += capsule->length;
    return gait_bounds_grown(axis, capsule->radius);
}

static inline gait_vec3 gait_level_part(gait_vec3 v)
{
    return v3(v.x, 0.0, v.z);
}

#endif
