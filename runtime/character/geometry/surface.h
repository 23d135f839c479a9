/* The surfaces that a character meets, in doubles and in its own frame. */
#ifndef GAIT_CHARACTER_GEOMETRY_SURFACE_H
#define GAIT_CHARACTER_GEOMETRY_SURFACE_H

#include "character/geometry/shape.h"

/* In metres. A thinner triangle's normal is rounding error, and an axis nearer than this to a
 * surface has no direction from it. */
#define GAIT_LENGTH_EPSILON 1e-6

/* A triangle, or a round thing: a segment from `origin` along `edges[0]`, with a radius. Another
 * character's box counts as round with no radius, and is read with gait_surface_box. */
typedef struct {
    gait_vec3 normal; /* never points down; zero if round */
    gait_vec3 origin, edges[2];
    union {
        double span; /* of a triangle: twice its area */
        double radius;
    };
    uint32_t slot;  /* of its collider */
    uint32_t index; /* in its collider */
    bool round, box, character;
    bool flipped; /* its corners run anticlockwise when seen from behind `normal` */
} gait_surface;

/* Where a surface is nearest to a shape. */
typedef struct {
    gait_vec3 point;  /* on the surface */
    gait_vec3 normal; /* from there to the capsule's axis, or square to what a box touches */
    double gap;       /* negative in overlap */
    bool on_face;     /* inside a triangle, not on its rim */
    bool pierced;     /* the axis itself meets the surface, so `normal` is only a guess */
} gait_closest;

/* A triangle with no area becomes its longest edge. */
void gait_surface_set_triangle(gait_surface *surface, const gait_vec3 corners[3]);
void gait_surface_set_round(gait_surface *surface, gait_capsule capsule);
void gait_surface_set_box(gait_surface *surface, gait_box box);
gait_box gait_surface_box(const gait_surface *surface);

/* How far it reaches beyond its origin, along a direction of unit length. Not for a box. */
static inline double gait_surface_reach(const gait_surface *surface, gait_vec3 direction)
{
    double reach =
        gait_max(v3_dot(direction, surface->edges[0]), v3_dot(direction, surface->edges[1]));
    return gait_max(reach, 0.0) + (surface->round ? surface->radius : 0.0);
}

/* Not for a box. */
static inline gait_bounds gait_surface_bounds(const gait_surface *surface)
{
    gait_vec3 low = v3_min(v3_min(surface->edges[0], surface->edges[1]), GAIT_ZERO);
    gait_vec3 high = v3_max(v3_max(surface->edges[0], surface->edges[1]), GAIT_ZERO);
    gait_bounds bounds = {v3_add(surface->origin, low), v3_add(surface->origin, high)};
    return surface->round ? gait_bounds_grown(bounds, surface->radius) : bounds;
}

/* How far inside each edge of a triangle a point is, times the edge's length. The point is `offset`
 * from the origin, and is seen along the normal. */
static inline gait_vec3 gait_triangle_depths(const gait_surface *triangle, gait_vec3 offset)
{
    gait_vec3 across = v3_cross(triangle->normal, offset);
    double u = v3_dot(triangle->edges[1], across), v = -v3_dot(triangle->edges[0], across);
    return v3(v, u, triangle->span - (u + v));
}

/* Bit 0 or 1 is set if that point lies beyond that one of `edges`, and bit 2 for the third edge. */
static inline unsigned gait_triangle_outside(const gait_surface *triangle, gait_vec3 offset)
{
    gait_vec3 depths = gait_triangle_depths(triangle, offset);
    return (unsigned)(depths.x < 0.0) | (unsigned)(depths.y < 0.0) << 1 |
           (unsigned)(depths.z < 0.0) << 2;
}

/* How many times a point inside a triangle, `offset` from its origin, can go `way` along its plane
 * before it crosses an edge. */
double gait_triangle_exit(const gait_surface *triangle, gait_vec3 offset, gait_vec3 way);

static inline bool gait_surface_same(const gait_surface *a, const gait_surface *b)
{
    return a->slot == b->slot && a->index == b->index;
}

#endif
