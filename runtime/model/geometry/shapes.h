/* Models made from numbers, for blockouts. Each has one solid part with flat faces and one plain
 * surface, so it is collided with and drawn as a loaded model is. Equal arguments give an equal
 * hash. On failure they return NULL, and the message is the cause alone. */
#ifndef GAIT_MODEL_GEOMETRY_SHAPES_H
#define GAIT_MODEL_GEOMETRY_SHAPES_H

#include "model/model.h"

enum { GAIT_HULL_MAX_POINTS = 100000, GAIT_HULL_MAX_PLANES = 1024, GAIT_SHAPE_MAX_PIECES = 1024 };

/* Inside is where dot(normal, point) <= distance. The normal has unit length. */
typedef struct {
    gait_vec3 normal;
    double distance;
} gait_half_space;

/* These two keep the coordinates given: a vertex is at the model's origin plus its position. */

/* Three indices to a triangle, from 0. With `indices` NULL, every three vertices make one. */
gait_model *gait_shape_mesh(const gait_vec3 *vertices, size_t vertex_count, const uint32_t *indices,
                            size_t triangle_count, gait_error *error);
/* Fails if the points lie in one plane. */
gait_model *gait_shape_hull(const gait_vec3 *points, size_t count, gait_error *error);

/* These three fill a box centred on zero, and their origin is zero. */

/* A wedge that rises toward -Z. */
gait_model *gait_shape_ramp(gait_vec3 size, gait_error *error);
/* Solid down to the ground, rising toward -Z. It is not convex. */
gait_model *gait_shape_stairs(gait_vec3 size, int steps, gait_error *error);
/* Upright, with its corners at `radius`. */
gait_model *gait_shape_cylinder(double radius, double height, int sides, gait_error *error);

#endif
