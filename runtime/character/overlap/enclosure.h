/* Boxes and convex meshes are solid inside, which their surfaces do not show. These questions about
 * their insides are in the world's frame. */
#ifndef GAIT_CHARACTER_OVERLAP_ENCLOSURE_H
#define GAIT_CHARACTER_OVERLAP_ENCLOSURE_H

#include <gait/query.h>

/* A solid that holds a point, and the point's shortest way out. */
typedef struct {
    uint32_t slot; /* 0 if there is none */
    gait_vec3 direction;
    double depth;
} gait_enclosure;

/* The one that it is deepest in. */
gait_enclosure gait_enclosure_at(const gait_world *world, gait_vec3 point,
                                 const gait_filter *filter, gait_collider_id self);

bool gait_encloses(const gait_world *world, uint32_t slot, gait_vec3 point);

#endif
