/* The convex pieces that bodies and their surroundings are made of, in the world's frame. */
#ifndef GAIT_DYNAMICS_MANIFOLDS_CONVEX_H
#define GAIT_DYNAMICS_MANIFOLDS_CONVEX_H

#include "base/math/vec3.h"
#include "collision/shapes/bounds.h"

typedef enum { GAIT_CONVEX_ROUND, GAIT_CONVEX_BOX, GAIT_CONVEX_TRIANGLE } gait_convex_kind;

typedef struct {
    gait_convex_kind kind;
    union {
        gait_capsule round;
        struct {
            gait_vec3 center, axes[3];
            double half[3];
        } box;
        struct {
            gait_vec3 corners[3]; /* anticlockwise about the normal */
            gait_vec3 normal;
        } triangle;
    };
} gait_convex;

typedef struct {
    gait_vec3 normal;
    gait_vec3 corners[4]; /* anticlockwise about it */
    int count;
} gait_face;

struct gait_collider;

/* Of a box, a sphere, a capsule or a character. */
gait_convex gait_convex_of(const struct gait_collider *collider);

/* Has one face, on the side of `viewer`. False if it has no area. */
bool gait_convex_triangle(const gait_vec3 corners[3], gait_vec3 viewer, gait_convex *convex);

/* The rest are for boxes and triangles. */

typedef struct {
    double low, high;
} gait_interval;

/* The least and the greatest dot product of `direction` with any of its points. */
static inline gait_interval gait_convex_project(const gait_convex *convex, gait_vec3 direction)
{
    if (convex->kind == GAIT_CONVEX_TRIANGLE) {
        const gait_vec3 *corners = convex->triangle.corners;
        double a = v3_dot(corners[0], direction), b = v3_dot(corners[1], direction);
        double c = v3_dot(corners[2], direction);
        return (gait_interval){gait_min(a, gait_min(b, c)), gait_max(a, gait_max(b, c))};
    }
    double middle = v3_dot(convex->box.center, direction), spread = 0.0;
    for (int i = 0; i < 3; i++) {
        spread += convex->box.half[i] * fabs(v3_dot(convex->box.axes[i], direction));
    }
    return (gait_interval){middle - spread, middle + spread};
}

/* The face whose normal is nearest to `direction`. */
gait_face gait_convex_face(const gait_convex *convex, gait_vec3 direction);

/* Cuts a polygon, or a segment or point, down to what lies over the face, or within `spare` of its
 * edges. Returns how many corners are left. */
enum { GAIT_CLIP_ROOM = 16 };
int gait_face_clip(const gait_face *face, gait_vec3 corners[GAIT_CLIP_ROOM], int count,
                   double spare);

#endif
