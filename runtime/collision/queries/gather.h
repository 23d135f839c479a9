/* The geometry near a box, for the mover and for rigid bodies. Nothing here allocates.
 *
 * Things come in no fixed order, and some that only come close may be among them. So that no result
 * depends on that, break ties by the collider's `order` and then the piece's `index`. */
#ifndef GAIT_COLLISION_QUERIES_GATHER_H
#define GAIT_COLLISION_QUERIES_GATHER_H

#include "collision/world/world.h"

typedef enum {
    GAIT_PIECE_TRIANGLE, /* of a mesh, or one of a box's twelve */
    GAIT_PIECE_CAPSULE,  /* a sphere, a capsule or a character */
    GAIT_PIECE_INSIDE,   /* the inside of a box or a convex mesh: see gait_collider_way_out */
} gait_piece_kind;

/* In the world's frame. A piece has the same bits whichever box it was gathered for. */
typedef struct {
    gait_piece_kind kind;
    uint32_t index; /* of the triangle in its collider; otherwise 0 */
    const gait_collider *collider;
    union {
        gait_vec3 corners[3];
        gait_capsule capsule;
        gait_bounds bounds; /* of an inside */
    };
} gait_piece;

/* A visitor returns false to stop, and the gather then returns false. It must not change the
 * world. */
typedef bool (*gait_piece_visitor)(void *user, const gait_piece *piece);
typedef bool (*gait_collider_visitor)(void *user, const gait_collider *collider);

typedef struct {
    gait_bounds bounds;
    const gait_filter *filter; /* may be NULL */
    gait_collider_id self;     /* left out, with what it owns or is not blocked by; may be zero */
} gait_region;

/* The pieces of every collider that is not a character. They may be kept until gait_changed_near
 * says that something has changed. */
bool gait_gather_pieces(const gait_world *world, const gait_region *region,
                        gait_piece_visitor visit, void *user);

/* The characters. Each is a box, or a capsule in the world's frame. This is cheap enough to call
 * for every move. */
bool gait_gather_characters(const gait_world *world, const gait_region *region,
                            gait_collider_visitor visit, void *user);

/* Whole colliders, but no characters. */
bool gait_gather_colliders(const gait_world *world, const gait_region *region,
                           gait_collider_visitor visit, void *user);

/* The pieces of one collider. */
bool gait_collider_pieces(const gait_world *world, const gait_collider *collider,
                          gait_bounds bounds, gait_piece_visitor visit, void *user);

#endif
