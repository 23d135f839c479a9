/* Where two convex pieces touch, or soon may. */
#ifndef GAIT_DYNAMICS_MANIFOLDS_MANIFOLD_H
#define GAIT_DYNAMICS_MANIFOLDS_MANIFOLD_H

#include "dynamics/manifolds/convex.h"

typedef struct {
    gait_vec3 position; /* on the other piece */
    gait_vec3 normal;   /* toward the body */
    double gap;         /* negative where they overlap */
} gait_manifold_point;

enum { GAIT_MANIFOLD_ROOM = 8 };

typedef struct {
    gait_manifold_point points[GAIT_MANIFOLD_ROOM]; /* the one with the least gap first */
    int count;
    bool on_face; /* that one has the normal of a face of the other piece */
} gait_manifold;

/* The points whose gap is at most `margin`. `body` is no triangle. */
void gait_manifold_find(const gait_convex *body, const gait_convex *other, double margin,
                        gait_manifold *manifold);

/* The same, as though `other` were only its face that looks most along `direction`. */
void gait_manifold_on_face(const gait_convex *body, const gait_convex *other, gait_vec3 direction,
                           double margin, gait_manifold *manifold);

#endif
