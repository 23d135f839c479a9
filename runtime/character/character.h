/* Inside a character: what lasts from one move to the next. */
#ifndef GAIT_CHARACTER_CHARACTER_H
#define GAIT_CHARACTER_CHARACTER_H

#include "base/math/quat.h"
#include "character/geometry/cache.h"
#include "character/report.h"
#include "collision/world/edit.h"

#include <gait/character.h>

/* What it stands on, in its own frame. */
typedef struct {
    gait_vec3 point, normal; /* the ground's plane */
    uint32_t slot;           /* of the collider; 0 in the air */
    bool just_left;   /* in the air: the plane is that of the face that this move has walked off */
    bool on_edge;     /* it hangs on a rim with its feet below the plane, or is wedged */
    gait_vec3 inward; /* on an edge: level, of unit length, from the axis to the edge */
} gait_ground;

struct gait_character {
    gait_character_base base; /* first, for the world to free it by */
    gait_character_state state;
    gait_world *world;
    gait_collider_id id;
    double min_up; /* the least `y` of a walkable normal */
    gait_ground ground;
    bool tilted;      /* its frame is not the world's */
    bool may_overlap; /* with an obstacle; while false, a move need not look */
    bool placed;      /* it was put where it is, and has not yet been in the clear */
    gait_move_report report;
    gait_cache cache;
};

static inline gait_vec3 gait_character_to_local(const gait_character *character, gait_vec3 v)
{
    return character->tilted ? gait_quat_rotate(gait_quat_inverse(character->state.basis), v) : v;
}

static inline gait_vec3 gait_character_to_world(const gait_character *character, gait_vec3 v)
{
    return character->tilted ? gait_quat_rotate(character->state.basis, v) : v;
}

static inline gait_capsule gait_character_capsule(const gait_character_state *state)
{
    return (gait_capsule){v3_along(state->position, state->up, state->radius),
                          v3_along(state->position, state->up, state->height - state->radius),
                          state->radius};
}

static inline gait_box gait_character_box(const gait_character_state *state)
{
    return (gait_box){v3_along(state->position, state->up, state->height / 2.0),
                      v3(state->radius, state->height / 2.0, state->radius), state->basis};
}

/* How far above the feet its axis starts: the radius, or less in a box that is wider than tall. */
static inline double gait_character_axis_start(const gait_character_state *state)
{
    return gait_min(state->radius, state->height / 2.0);
}

static inline void gait_character_set_frame(gait_character *character, gait_vec3 up,
                                            gait_quat basis)
{
    character->state.up = up;
    character->state.basis = basis;
    character->tilted = !gait_quat_equal(basis, GAIT_NO_ROTATION);
    character->cache.filled = false;
}

/* Sets the position, inside the world's limits, and takes the collider along. */
static inline void gait_character_place(gait_character *character, gait_vec3 position)
{
    const gait_vec3 limit = {GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE, GAIT_MAX_COORDINATE};
    character->state.position = v3_min(v3_max(position, v3_negate(limit)), limit);
    if (character->state.shape == GAIT_CHARACTER_BOX) {
        gait_box box = gait_character_box(&character->state);
        gait_world_place_box_character(character->world, character->id, &box);
        return;
    }
    gait_capsule capsule = gait_character_capsule(&character->state);
    gait_world_place_character(character->world, character->id, &capsule);
}

/* Sets `ground` and the state's view of it. */
static inline void gait_character_set_ground(gait_character *character, const gait_ground *ground)
{
    gait_character_state *state = &character->state;
    character->ground = *ground;
    state->grounded = ground->slot != 0;
    if (state->grounded) {
        state->ground_normal = gait_character_to_world(character, ground->normal);
        state->ground = character->world->colliders.items[ground->slot].id;
    } else {
        state->ground_normal = state->up;
        state->ground = (gait_collider_id){0};
    }
}

/* Folds in all of the character that a later call can depend on, but for its collider, which
 * gait_world_hash covers. The cache and `may_overlap` only save work, so they are left out. */
uint64_t gait_character_hash(const gait_character *character, uint64_t hash);

#endif
