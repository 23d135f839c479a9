/* Where a moving capsule first meets a simple shape, in closed form and in doubles. */
#ifndef GAIT_COLLISION_SHAPES_SWEEP_H
#define GAIT_COLLISION_SHAPES_SWEEP_H

#include "collision/shapes/geometry.h"

/* Further than any two things in a world can be apart. */
#define GAIT_LONGEST_SWEEP (16.0 * GAIT_MAX_COORDINATE)

/* A sphere has both ends at one point, and a ray has no radius either. */
typedef struct {
    gait_capsule capsule;
    gait_vec3 direction; /* unit length */
} gait_sweep;

typedef struct {
    double distance;
    gait_vec3 point, normal;
    uint32_t triangle;
} gait_impact;

static inline bool gait_sweep_is_ray(const gait_sweep *sweep)
{
    return sweep->capsule.radius == 0.0 && v3_equal(sweep->capsule.a, sweep->capsule.b);
}

/* The impact of a sweep that starts in overlap. */
static inline gait_impact gait_impact_at_start(const gait_sweep *sweep, gait_vec3 point)
{
    return (gait_impact){0.0, point, v3_negate(sweep->direction), 0};
}

/* Of two triangles at one distance, the one given first wins, whichever is tried first. */
static inline bool gait_impact_beats(const gait_impact *best, double distance, uint32_t triangle)
{
    return distance < best->distance || (distance == best->distance && triangle < best->triangle);
}

/* Each of these fills `impact` and returns true if they meet within `limit`. What they find does
 * not depend on the limit. */
bool gait_sweep_triangle(const gait_sweep *sweep, const gait_vec3 corners[3], double limit,
                         gait_impact *impact);
bool gait_sweep_capsule(const gait_sweep *sweep, const gait_capsule *capsule, double limit,
                        gait_impact *impact);

#endif
