/* The convex pieces that bodies and their surroundings are made of, in the world's frame. */
#ifndef GAIT_DYNAMICS_MANIFOLDS_CONVEX_H
#define GAIT_DYNAMICS_MANIFOLDS_CONVEX_H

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

/* The greatest dot product of `direction` with any of its points. */
double gait_convex_extent(const gait_convex *convex, gait_vec3 direction);

/* The face whose normal is nearest to `direction`. */
gait_face gait_convex_face(const gait_convex *convex, gait_vec3 direction);

/* Cuts a polygon, or a segment or point, down to what lies over the face, or within `spare` of its
 * edges. Returns how many corners are left. */
enum { GAIT_CLIP_ROOM = 16 };
int gait_face_clip(const gait_face *face, gait_vec3 corners[GAIT_CLIP_ROOM], int count,
                   double spare);

#endif
