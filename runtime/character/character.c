/* Making, reading and changing a character. */
#include "character/character.h"

#include "base/error.h"
#include "base/math/exact_math.h"
#include "base/memory/memory.h"
#include "character/overlap/depenetrate.h"
#include <string.h>

static const double MIN_RADIUS = 1e-3, MAX_RADIUS = 1e3, MAX_HEIGHT = 1e4;

/* The tolerances are shares of the skin, and must stay well above a double's rounding. */
static const double MIN_SKIN = 1e-5;

gait_character_desc gait_character_defaults(void)
{
    return (gait_character_desc){.up = GAIT_UP,
                                 .radius = 0.4,
                                 .height = 1.8,
                                 .step = 0.3,
                                 .slope = 45.0,
                                 .skin = 0.02,
                                 .solid = true};
}

static bool is_height(double height, double radius)
{
    return height >= 2.0 * radius && height <= MAX_HEIGHT;
}

static bool is_step(double step)
{
    return step >= 0.0 && step <= MAX_HEIGHT;
}

static bool is_slope(double degrees)
{
    return degrees >= 0.0 && degrees <= 90.0;
}

static bool is_direction(gait_vec3 v)
{
    return isnormal(v3_length_squared(v));
}

static bool check_size(double radius, double height, double skin, gait_error *error)
{
    if (!(radius >= MIN_RADIUS && radius <= MAX_RADIUS)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "radius is %g, but must be from %g to %g",
                         radius, MIN_RADIUS, MAX_RADIUS);
    }
    if (!is_height(height, radius)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "height is %g, but must be from %g (twice the radius) to %g", height,
                         2.0 * radius, MAX_HEIGHT);
    }
    if (!(skin >= MIN_SKIN && skin < radius)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "skin is %g, but must be at least %g and less than the radius, %g", skin,
                         MIN_SKIN, radius);
    }
    return true;
}

static bool check_desc(const gait_character_desc *desc, gait_error *error)
{
    gait_vec3 at = desc->position;
    if (!v3_is_finite(at) ||
        gait_max(gait_max(fabs(at.x), fabs(at.y)), fabs(at.z)) > GAIT_MAX_COORDINATE) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "position must be within %g of the origin",
                         GAIT_MAX_COORDINATE);
    }
    if (!is_direction(desc->up)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "up must be a direction of some length");
    }
    if (!is_step(desc->step)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "step is %g, but must be from 0 to %g",
                         desc->step, MAX_HEIGHT);
    }
    if (!is_slope(desc->slope)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "slope is %g, but must be from 0 to 90 degrees", desc->slope);
    }
    return check_size(desc->radius, desc->height, desc->skin, error);
}

static void free_ignore_list(gait_character *character)
{
    gait_free(&character->world->allocator, (void *)character->filter.ignore,
              character->filter.ignore_count * sizeof(gait_collider_id));
}

static void free_character(gait_world *world, gait_character *character)
{
    free_ignore_list(character);
    gait_free(&world->allocator, character, sizeof *character);
}

static void set_frame(gait_character *character, gait_vec3 up, gait_quat basis)
{
    character->state.up = up;
    character->state.basis = basis;
    character->tilted = !gait_quat_equal(basis, GAIT_NO_ROTATION);
    character->cache.filled = false;
}

/* After it has been put somewhere, or made larger, without looking. */
static void mark_placed(gait_character *character)
{
    character->may_overlap = character->placed = true;
    character->state.crushed = false;
}

gait_character *gait_character_create(gait_world *world, const gait_character_desc *desc,
                                      gait_error *error)
{
    if (!check_desc(desc, error)) return NULL;
    gait_character *character = gait_allocate(&world->allocator, sizeof *character);
    if (!character) {
        gait_fail_memory(error);
        return NULL;
    }
    character->world = world;
    character->state = (gait_character_state){.position = desc->position,
                                              .radius = desc->radius,
                                              .height = desc->height,
                                              .step = desc->step,
                                              .skin = desc->skin,
                                              .solid = true};
    gait_vec3 up = v3_normalized(desc->up);
    set_frame(character, up,
              v3_equal(up, GAIT_UP) ? GAIT_NO_ROTATION : gait_quat_between(GAIT_UP, up));
    gait_character_set_slope(character, desc->slope);
    gait_character_set_ground(character, &(gait_ground){0});
    gait_character_start_report(character, desc->position);
    mark_placed(character);

    gait_collider_traits traits = {.layer = desc->layer, .user = desc->user};
    if (!gait_character_set_filter(character, &desc->filter, error) ||
        !gait_world_add_character(world, character, gait_character_capsule(&character->state),
                                  &traits, &character->id, error)) {
        free_character(world, character);
        return NULL;
    }
    world->free_character = free_character;
    gait_character_set_solid(character, desc->solid);
    return character;
}

void gait_character_destroy(gait_character *character)
{
    if (character) gait_world_remove(character->world, character->id);
}

gait_collider_id gait_character_collider(const gait_character *character)
{
    return character->id;
}

gait_character *gait_character_of(const gait_world *world, gait_collider_id collider)
{
    const gait_collider *found = gait_world_find(world, collider);
    return found ? found->character : NULL;
}

const gait_character_state *gait_character_get(const gait_character *character)
{
    return &character->state;
}

gait_vec3 gait_character_take_travel(gait_character *character)
{
    gait_vec3 travel = character->state.travel;
    character->state.travel = GAIT_ZERO;
    return travel;
}

void gait_character_teleport(gait_character *character, gait_vec3 position)
{
    if (!v3_is_finite(position)) return;
    gait_character_place(character, position);
    gait_character_set_ground(character, &(gait_ground){0});
    gait_character_start_report(character, character->state.position);
    mark_placed(character);
}

void gait_character_translate(gait_character *character, gait_vec3 displacement)
{
    gait_character_state *state = &character->state;
    gait_vec3 from = state->position;
    if (!v3_is_finite(displacement) || v3_equal(displacement, GAIT_ZERO)) return;
    gait_character_teleport(character, v3_add(from, displacement));
    state->travel = v3_add(state->travel, v3_sub(state->position, from));
    gait_character_start_report(character, from);
    gait_character_extend_path(character, state->position);
}

bool gait_character_set_height(gait_character *character, double height)
{
    gait_character_state *state = &character->state;
    if (!is_height(height, state->radius)) return false;
    if (height > state->height) {
        gait_mover mover;
        gait_mover_begin(&mover, character);
        gait_local_capsule added = {v3_along(mover.start, GAIT_UP, mover.capsule.length),
                                    height - state->height, state->radius};
        gait_overlap overlap;
        if (gait_find_overlap(&mover, &added, mover.tolerance.deep, &overlap)) return false;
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

bool gait_character_set_up(gait_character *character, gait_vec3 up)
{
    if (!is_direction(up)) return false;
    gait_character_state *state = &character->state, before = *state;
    up = v3_normalized(up);
    if (v3_equal(up, before.up)) return true;
    gait_quat turn = gait_quat_between(gait_quat_rotate(before.basis, GAIT_UP), up);
    set_frame(character, up, gait_quat_normalized(gait_quat_multiply(turn, before.basis)));
    state->position = v3_along(before.position, v3_sub(before.up, up), before.radius);

    /* Walking round a planet beside a wall leans it in a little. The next move gets out of that. */
    gait_mover mover;
    gait_mover_begin(&mover, character);
    gait_overlap overlap;
    if (gait_find_overlap(&mover, &mover.capsule, before.skin / 2.0, &overlap)) {
        set_frame(character, before.up, before.basis);
        *state = before;
        return false;
    }
    character->may_overlap = true;
    turn_ground(character, before.basis);
    gait_character_place(character, state->position);
    return true;
}

bool gait_character_set_step(gait_character *character, double step)
{
    if (!is_step(step)) return false;
    character->state.step = step;
    return true;
}

bool gait_character_set_slope(gait_character *character, double degrees)
{
    if (!is_slope(degrees)) return false;
    if (degrees == character->state.slope && character->min_up > 0.0) return true;

    /* A ramp built at exactly the limit is walkable despite rounding, and a wall never is. */
    double sine;
    gait_sin_cos_degrees(gait_min(degrees + 0.02, 89.0), &sine, &character->min_up);
    character->state.slope = degrees;
    return true;
}

bool gait_character_resize(gait_character *character, double radius, double height, double skin,
                           gait_error *error)
{
    if (!check_size(radius, height, skin, error)) return false;
    gait_character_state *state = &character->state;
    state->radius = radius;
    state->height = height;
    state->skin = skin;
    character->cache.filled = false;
    gait_character_place(character, state->position);
    mark_placed(character);
    return true;
}

void gait_character_set_solid(gait_character *character, bool solid)
{
    if (solid == character->state.solid) return;
    character->state.solid = solid;
    gait_world_set_ghost(character->world, character->id, !solid);
}

bool gait_character_set_filter(gait_character *character, const gait_filter *filter,
                               gait_error *error)
{
    gait_filter copy = {.skip_layers = filter ? filter->skip_layers : 0};
    if (filter && filter->ignore_count > 0) {
        size_t size = filter->ignore_count * sizeof(gait_collider_id);
        gait_collider_id *ignore = gait_allocate(&character->world->allocator, size);
        if (!ignore) return gait_fail_memory(error);
        copy.ignore = memcpy(ignore, filter->ignore, size);
        copy.ignore_count = filter->ignore_count;
    }
    free_ignore_list(character);
    character->filter = copy;
    character->cache.filled = false;
    character->may_overlap = true;
    return true;
}

const gait_filter *gait_character_filter(const gait_character *character)
{
    return &character->filter;
}
