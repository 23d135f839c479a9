/* Room for a character, and the nearest place that has it. */
#include "sim/spawn/room.h"

#include "sim/scene/entities.h"

#include "sim/spawn/search.h"

static bool is_of_the_level(void *world, gait_collider_id id)
{
    const gait_collider *collider = gait_world_find(world, id);
    return !collider->character && collider->traits.owner.slot == 0;
}

gait_room_test gait_room_test_for(const gait_scene *scene, const gait_filter *filter, double radius,
                                  double height)
{
    gait_room_test test = {scene, *filter, GAIT_UP, radius, height};
    test.filter.triggers = false;
    test.filter.accept = is_of_the_level;
    test.filter.user = scene->world;
    return test;
}

static gait_capsule capsule_at(const gait_room_test *test, gait_vec3 feet)
{
    return (gait_capsule){v3_along(feet, test->up, test->radius),
                          v3_along(feet, test->up, test->height - test->radius), test->radius};
}

bool gait_room_is_clear(const gait_room_test *test, gait_vec3 feet)
{
    return !gait_world_check_capsule(test->scene->world, capsule_at(test, feet), &test->filter);
}

bool gait_hit_is_behind(const gait_scene *scene, const gait_hit *hit)
{
    const gait_appearance *appearance = &gait_scene_properties(scene, hit->collider)->appearance;
    if (!appearance->asset) return false;
    const gait_part *part = &appearance->asset->model->parts[appearance->part];
    size_t first = 3 * (size_t)hit->triangle;
    gait_vec3 a = gait_part_corner(part, first);
    gait_vec3 front = v3_cross(v3_sub(gait_part_corner(part, first + 1), a),
                               v3_sub(gait_part_corner(part, first + 2), a));
    gait_quat rotation = gait_world_find(scene->world, hit->collider)->rotation;
    return v3_dot(gait_quat_rotate(rotation, front), hit->normal) < 0.0;
}

bool gait_room_is_buried(const gait_room_test *test, gait_vec3 feet)
{
    /* None goes far down: there, a solid's base and the floor it stands on are in one plane. */
    static const gait_vec3 LOOKS[] = {{1, 0, 0.1},  {-1, 0, -0.1}, {0.1, 0, -1},
                                      {-0.1, 0, 1}, {0, 1, 0},     {1, 1, 1},
                                      {-1, 1, 1},   {1, 1, -1},    {-1, 1, -1}};
    enum { LEVEL_LOOKS = 4 };
    gait_vec3 middle = v3_along(feet, test->up, test->height / 2);
    int behind = 0, level_behind = 0;
    for (size_t i = 0; i < GAIT_COUNT(LOOKS); i++) {
        gait_hit hit;
        if (!gait_world_raycast(test->scene->world, middle, LOOKS[i], HUGE_VAL, &test->filter,
                                &hit)) {
            return false;
        }
        bool is_behind = gait_hit_is_behind(test->scene, &hit);
        behind += is_behind;
        level_behind += is_behind && i < LEVEL_LOOKS;
    }
    /* Not all: where solids touch, either face may be hit. And an upper floor may have no
     * underside. */
    return behind >= 5 && level_behind >= 1;
}

/* A room made from a cube has its faces turned outward, and must not be taken for a solid. */
static bool fills_level(const gait_room_test *test, gait_vec3 feet)
{
    gait_bounds bounds;
    gait_hit hit;
    if (!gait_scene_bounds(test->scene, &bounds)) return false;
    gait_vec3 size = v3_sub(bounds.max, bounds.min);
    gait_vec3 middle = v3_along(feet, test->up, test->height / 2);
    double spans[2] = {0.0, 0.0};
    for (int i = 0; i < 4; i++) {
        gait_vec3 way = v3_scale(i < 2 ? GAIT_RIGHT : GAIT_FORWARD, i % 2 ? 1.0 : -1.0);
        if (gait_world_raycast(test->scene->world, middle, way, HUGE_VAL, &test->filter, &hit)) {
            spans[i / 2] += hit.distance;
        }
    }
    return spans[0] > 0.8 * size.x || spans[1] > 0.8 * size.z;
}

static bool is_free_over_ground(const gait_room_test *test, gait_vec3 feet)
{
    gait_hit hit;
    return gait_room_is_clear(test, feet) &&
           gait_world_raycast(test->scene->world, v3_along(feet, test->up, test->radius),
                              v3_negate(test->up), HUGE_VAL, &test->filter, &hit) &&
           (!gait_room_is_buried(test, feet) || fills_level(test, feet));
}

/* Tries ever wider shells: straight up first, then round the sides, and downward last. */
static bool search_outward(const gait_room_test *test, gait_quat basis, gait_vec3 *feet)
{
    static const double PITCHES[] = {90, 0, 30, 60, -45, -90};
    enum { SHELLS = 60, HEADINGS = 16 };
    double distance = 0.0;
    for (int shell = 0; shell < SHELLS; shell++) {
        distance = 1.08 * distance + 0.1 * test->radius;
        for (size_t i = 0; i < GAIT_COUNT(PITCHES); i++) {
            for (int k = 0; k < (fabs(PITCHES[i]) == 90 ? 1 : HEADINGS); k++) {
                gait_quat turn =
                    gait_quat_multiply(basis, gait_quat_euler(PITCHES[i], 360.0 * k / HEADINGS, 0));
                gait_vec3 place = v3_along(*feet, gait_quat_rotate(turn, GAIT_FORWARD), distance);
                /* Lifted a little, since feet on a floor touch it. */
                place = v3_along(place, test->up, 0.05 * test->radius);
                if (!is_free_over_ground(test, place)) continue;
                *feet = place;
                return true;
            }
        }
    }
    return false;
}

bool gait_spawn_nearest_free(gait_scene *scene, gait_collider_id character)
{
    const gait_character *body = gait_character_of(scene->world, character);
    const gait_character_state *state = gait_character_get(body);
    gait_room_test test =
        gait_room_test_for(scene, gait_character_filter(body), state->radius, state->height);
    test.up = state->up;

    /* A character at rest may be as deep as its skin in anything. */
    gait_room_test core = test;
    double margin = gait_min(1.5 * state->skin, (state->skin + state->radius) / 2);
    core.radius -= margin;
    core.height -= 2 * margin;
    gait_vec3 feet = state->position;
    if (gait_room_is_clear(&core, v3_along(feet, state->up, margin)) &&
        (!gait_room_is_buried(&test, feet) || fills_level(&test, feet))) {
        return false;
    }

    gait_character_desc size = gait_character_defaults();
    size.radius = state->radius;
    size.height = state->height;
    if (!search_outward(&test, state->basis, &feet)) gait_spawn_find(scene, &size, &feet);
    gait_walker_teleport(gait_scene_walker(scene, character), feet);
    return true;
}
