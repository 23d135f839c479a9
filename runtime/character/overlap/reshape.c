/* Changing a character's height or its up, which is refused where there is no room. */
#include "character/overlap/overlap.h"
#include "character/settings.h"
#include "character/sweep/mover.h"

bool gait_character_set_height(gait_character *character, double height)
{
    gait_character_state *state = &character->state;
    double least = gait_least_height(state->shape, state->radius, state->skin);
    if (!gait_is_valid_height(height, least)) return false;
    if (height > state->height) {
        gait_mover mover;
        gait_mover_begin(&mover, character);
        gait_local_shape added = {v3_along(mover.start, GAIT_UP, mover.shape.length),
                                  height - state->height, mover.shape.radius,
                                  mover.shape.half_width};
        gait_overlap overlap;
        if (gait_find_overlap(&mover.nearby, &added, mover.limits.deep, &overlap)) return false;
        character->may_overlap = true;
    }
    state->height = height;
    gait_character_place(character, state->position);
    return true;
}

/* The ground is kept through a turn for as long as it stays walkable. */
static void turn_ground(gait_character *character, gait_quat from)
{
    gait_ground *ground = &character->ground;
    gait_quat turn = gait_quat_multiply(gait_quat_inverse(character->state.basis), from);
    ground->point = gait_quat_rotate(turn, ground->point);
    ground->normal = gait_quat_rotate(turn, ground->normal);
    ground->inward = gait_quat_rotate(turn, ground->inward);
    if (!ground->slot || ground->normal.y < character->min_up)
        gait_character_set_ground(character, &(gait_ground){0});
}

/* How far the lower end of a box reaches toward a plane. */
static double reach_toward(const gait_character_state *box, gait_vec3 normal)
{
    gait_local_shape end = {.radius = gait_character_axis_start(box), .half_width = box->radius};
    return gait_end_reach(&end, gait_quat_rotate(gait_quat_inverse(box->basis), normal));
}

bool gait_character_set_up(gait_character *character, gait_vec3 up)
{
    if (!gait_is_valid_direction(up)) return false;
    gait_character_state *state = &character->state, before = *state;
    up = v3_normalized(up);
    if (v3_equal(up, before.up)) return true;
    gait_quat turn = gait_quat_between(gait_quat_rotate(before.basis, GAIT_UP), up);
    gait_character_set_frame(character, up,
                             gait_quat_normalized(gait_quat_multiply(turn, before.basis)));
    state->position =
        v3_along(before.position, v3_sub(before.up, up), gait_character_axis_start(&before));

    /* A box tips over an edge, or its corners would dig into its ground. */
    if (before.shape == GAIT_CHARACTER_BOX && before.grounded) {
        gait_vec3 normal = before.ground_normal;
        state->position = v3_along(state->position, normal,
                                   reach_toward(state, normal) - reach_toward(&before, normal));
    }

    /* Walking round a planet beside a wall leans it in a little. The next move gets out of that. */
    gait_mover mover;
    gait_mover_begin(&mover, character);
    gait_overlap overlap;
    if (gait_find_overlap(&mover.nearby, &mover.shape, before.skin / 2.0, &overlap)) {
        gait_character_set_frame(character, before.up, before.basis);
        *state = before;
        return false;
    }
    character->may_overlap = true;
    turn_ground(character, before.basis);
    gait_character_place(character, state->position);
    return true;
}
