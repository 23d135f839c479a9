/* Taking surfaces from the world into a character's frame, by its filter. `bounds` are in that
 * frame too. Surfaces come in any order, and some that only come close may be among them. */
#ifndef GAIT_CHARACTER_NEARBY_GATHER_H
#define GAIT_CHARACTER_NEARBY_GATHER_H

#include "character/character.h"
#include "collision/mesh/bvh.h"

typedef struct {
    gait_surface *items;
    uint32_t count, capacity;
} gait_surface_list;

/* The surface lasts only for the call. */
typedef void (*gait_surface_visitor)(void *user, const gait_surface *surface);

/* Bounds in the world's frame that hold the given ones. */
gait_bounds gait_bounds_in_world(const gait_character *character, const gait_bounds *bounds);

/* An obstacle is any collider but a character. These add to `list`, and return false if there was
 * not room for all. */
bool gait_list_obstacles(const gait_character *character, const gait_bounds *bounds,
                         gait_surface_list *list);
bool gait_list_characters(const gait_character *character, const gait_bounds *bounds,
                          gait_surface_list *list);

/* Most obstacles are the triangles of a mesh that is not turned, met by a character that is not
 * tilted. Those are listed a leaf at a time. */
typedef struct {
    const gait_collider *collider;
    gait_surface_list *list;
} gait_leaf_listing;

/* A gait_leaf_visitor, whose `user` is one of those. */
GAIT_DECLARE_KERNEL(bool, gait_list_leaf, void *user, const gait_mesh_leaf *leaf, unsigned lanes);

/* Visits the obstacles, and the characters too if it is asked to. */
void gait_visit_surfaces(const gait_character *character, const gait_bounds *bounds,
                         bool characters, gait_surface_visitor visit, void *user);

#endif
