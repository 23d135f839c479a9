/* Making, reading and changing a character. */
#include "character/character.h"
#include "base/error.h"
#include "base/math/exact_math.h"
#include "base/math/hash.h"
#include "base/memory/memory.h"
#include "character/geometry/planes.h"
#include "character/settings.h"
#include "collision/world/hash.h"

#include <string.h>

/* After it has been put somewhere, or made larger, without looking. */
static void mark_placed(gait_character *character)
{
    character->may_overlap = character->placed = true;
    character->state.crushed = false;
}

gait_character *gait_character_create(gait_world *world, const gait_character_desc *desc,
                                      gait_error *error)
{
    if (!gait_check_character_desc(desc, error)) return NULL;
    gait_character *character = gait_character_allocate(world, sizeof *character);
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
                                              .solid = true,
                                              .shape = desc->shape};
    gait_vec3 up = v3_normalized(desc->up);
    gait_character_set_frame(
        character, up, v3_equal(up, GAIT_UP) ? GAIT_NO_ROTATION : gait_quat_between(GAIT_UP, up));
    gait_character_set_slope(character, desc->slope);
    gait_character_set_ground(character, &(gait_ground){0});
    gait_report_start(&character->report, desc->position);
    mark_placed(character);

    gait_collider_traits traits = {.layer = desc->layer, .user = desc->user};
    if (!gait_character_set_filter(character, &desc->filter, error) ||
        !gait_world_add_character(world, &character->base,
                                  gait_character_capsule(&character->state), &traits,
                                  &character->id, error)) {
        gait_character_free(world, &character->base);
        return NULL;
    }
    gait_character_place(character, desc->position);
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
    gait_report_start(&character->report, character->state.position);
    mark_placed(character);
}

void gait_character_translate(gait_character *character, gait_vec3 displacement)
{
    gait_character_state *state = &character->state;
    gait_vec3 from = state->position;
    if (!v3_is_finite(displacement) || v3_equal(displacement, GAIT_ZERO)) return;
    gait_character_teleport(character, v3_add(from, displacement));
    state->travel = v3_add(state->travel, v3_sub(state->position, from));
    gait_report_start(&character->report, from);
    gait_report_extend_path(&character->report, state->position);
}

bool gait_character_set_step(gait_character *character, double step)
{
    if (!gait_is_valid_step(step)) return false;
    character->state.step = step;
    return true;
}

bool gait_character_set_slope(gait_character *character, double degrees)
{
    if (!gait_is_valid_slope(degrees)) return false;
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
    return gait_character_reshape(character, character->state.shape, radius, height, skin, error);
}

bool gait_character_reshape(gait_character *character, gait_character_shape shape, double radius,
                            double height, double skin, gait_error *error)
{
    if (!gait_check_character_size(shape, radius, height, skin, error)) return false;
    gait_character_state *state = &character->state;
    state->shape = shape;
    state->radius = radius;
    state->height = height;
    state->skin = skin;
    character->cache.filled = false;
    if (shape == GAIT_CHARACTER_CAPSULE) {
        gait_capsule capsule = gait_character_capsule(state);
        gait_world_round_character(character->world, character->id, &capsule);
    }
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
    gait_free_ignore_list(&character->base.filter, &character->world->allocator);
    character->base.filter = copy;
    character->cache.filled = false;
    character->may_overlap = true;
    return true;
}

const gait_filter *gait_character_filter(const gait_character *character)
{
    return &character->base.filter;
}

size_t gait_character_contacts(const gait_character *character,
                               gait_contact contacts[GAIT_MAX_CONTACTS])
{
    for (unsigned i = 0; i < character->report.contact_count; i++) {
        contacts[i] = character->report.contacts[i];
        contacts[i].distance = sqrt(contacts[i].distance);
        contacts[i].direction = v3_normalized(contacts[i].direction);
    }
    return character->report.contact_count;
}

gait_vec3 gait_character_clip(const gait_character *character, gait_vec3 velocity)
{
    gait_vec3 normals[GAIT_MAX_CONTACTS];
    for (unsigned i = 0; i < character->report.contact_count; i++) {
        normals[i] = character->report.contacts[i].normal;
    }
    return gait_project(velocity, normals, character->report.contact_count).kept;
}

size_t gait_character_path(const gait_character *character, gait_vec3 points[GAIT_MAX_PATH])
{
    memcpy(points, character->report.path, character->report.path_count * sizeof *points);
    return character->report.path_count;
}

/* ---- The hash ---- */

static uint64_t hash_state(uint64_t hash, const gait_character_state *state)
{
    hash = gait_hash_vec3(gait_hash_vec3(hash, state->position), state->travel);
    hash = gait_hash_rotation(gait_hash_vec3(hash, state->up), state->basis);
    hash = gait_hash_collider_id(gait_hash_vec3(hash, state->ground_normal), state->ground);
    hash = gait_hash_double(gait_hash_double(hash, state->radius), state->height);
    hash = gait_hash_double(gait_hash_double(hash, state->step), state->slope);
    hash = gait_hash_double(hash, state->skin);
    return gait_hash_integer(hash, 8u * (unsigned)state->shape + 4u * state->grounded +
                                       2u * state->solid + state->crushed);
}

static uint64_t hash_ground(uint64_t hash, const gait_ground *ground)
{
    hash = gait_hash_vec3(gait_hash_vec3(hash, ground->point), ground->normal);
    hash = gait_hash_vec3(hash, ground->inward);
    return gait_hash_integer(hash,
                             UINT64_C(4) * ground->slot + 2u * ground->just_left + ground->on_edge);
}

uint64_t gait_character_hash(const gait_character *character, uint64_t hash)
{
    hash = hash_ground(hash_state(hash, &character->state), &character->ground);
    hash = gait_hash_filter(gait_hash_integer(hash, character->placed), &character->base.filter);
    return gait_report_hash(&character->report, hash);
}
