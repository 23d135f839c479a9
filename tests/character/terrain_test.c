/* Capsules and boxes on random ground that is walkable everywhere, or nowhere. */
#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "base/math/random.h"
#include "base/math/vec3.h"
#include "long_run.h"
#include "support/testing.h"
#include <gait/gait.h>

enum { CELLS = 24, MOVES = 200 };

typedef struct {
    gait_random random;
    gait_world *world;
    gait_mesh *mesh;
    gait_character_desc desc;
    gait_character *walker;
    const gait_character_state *now;
    double half_side;
} field;

static double between(field *it, double low, double high)
{
    return gait_random_between(&it->random, low, high);
}

static void lay(field *it, double cell, double grade, double roughness)
{
    gait_vec3 points[CELLS + 1][CELLS + 1];
    uint32_t indices[CELLS * CELLS * 6], *next = indices;
    it->half_side = cell * CELLS / 2.0;
    for (uint32_t i = 0; i <= CELLS; i++) {
        for (uint32_t j = 0; j <= CELLS; j++) {
            double x = i * cell - it->half_side;
            points[i][j] =
                v3(x, x * grade + cell * between(it, 0.0, roughness), j * cell - it->half_side);
            if (i == CELLS || j == CELLS) continue;
            uint32_t a = i * (CELLS + 1) + j, b = a + CELLS + 1;
            const uint32_t corners[6] = {a, a + 1, b + 1, a, b + 1, b};
            for (int k = 0; k < 6; k++) *next++ = corners[k];
        }
    }
    gait_mesh_desc mesh = {.double_vertices = &points[0][0].x,
                           .vertex_count = (CELLS + 1) * (CELLS + 1),
                           .indices = indices,
                           .triangle_count = CELLS * CELLS * 2};
    it->mesh = gait_mesh_create(&mesh, NULL);
    assert_true(gait_world_add(it->world,
                               &(gait_collider_desc){.shape = {GAIT_SHAPE_MESH, .mesh = it->mesh}},
                               NULL, NULL));
}

static uint64_t trials(void)
{
    return long_run_moves() / 1000;
}

static field open_field(uint64_t seed)
{
    field it = {{seed}, gait_world_create(NULL, NULL), .mesh = NULL};
    gait_character_desc desc = gait_character_defaults();
    desc.shape = long_run_shape(seed, trials());
    desc.position.y = 5.0;
    desc.radius = between(&it, 0.2, 0.7);
    desc.step = gait_max(between(&it, -0.2, 0.5), 0.0);
    desc.slope = between(&it, 30.0, 60.0);
    desc.solid = false;
    it.desc = desc;
    it.walker = gait_character_create(it.world, &desc, NULL);
    it.now = gait_character_get(it.walker);
    return it;
}

static void close_field(field *it)
{
    gait_world_destroy(it->world);
    gait_mesh_destroy(it->mesh);
}

static gait_vec3 any_stride(field *it)
{
    double x = between(it, -0.2, 0.2);
    gait_vec3 stride = v3(x, 0.0, between(it, -0.2, 0.2));
    return v3_scale(stride, between(it, 0.02, 1.0));
}

TEST(walkable_ground_never_slows_it_turns_it_or_drops_it)
{
    int faults = 0;
    for (uint64_t seed = 1; seed <= 2 * trials(); seed++) {
        field it = open_field(seed);
        double cell = between(&it, 0.15, 1.0), limit = gait_tan(gait_radians(it.now->slope));
        lay(&it, cell, 0.0, limit / sqrt(2.0));
        assert_true(gait_character_snap_down(it.walker, 9.0));
        gait_vec3 stride = GAIT_ZERO;
        for (int i = 0; i < MOVES; i++) {
            gait_vec3 from = it.now->position;
            if (i % 10 == 0) stride = any_stride(&it);
            if (gait_max(fabs(from.x), fabs(from.z)) > it.half_side - 1.0)
                stride = v3_scale(v3(-from.x, 0.0, -from.z), 0.01);
            gait_move_result met =
                gait_character_move(it.walker, v3_along(stride, GAIT_DOWN, 0.03));
            bool grounded = it.now->grounded || gait_character_snap_down(it.walker, 0.5);
            gait_vec3 off = v3_sub(v3_sub(it.now->position, from), stride);
            if (grounded && !met.sides && fabs(off.x) + fabs(off.z) < 1e-6) continue;
            print_error("seed %llu, move %d: %g off, step %g\n", (unsigned long long)seed, i,
                        fabs(off.x) + fabs(off.z), it.now->step);
            faults++;
            break;
        }
        close_field(&it);
    }
    assert_int_equal(faults, 0);
}

/* So steep that no crease in it is walkable either. */
TEST(steep_ground_is_never_stood_on_or_climbed)
{
    int faults = 0;
    for (uint64_t seed = 1; seed <= 2 * trials(); seed++) {
        field it = open_field(seed);
        double cell = between(&it, 0.4, 1.0), roughness = between(&it, 0.0, 0.4);
        lay(&it, cell, sqrt(2.0) * gait_tan(gait_radians(it.now->slope + 1.0)) + roughness,
            roughness);
        gait_character_move(it.walker, v3(0.0, -5.0, 0.0));
        for (int i = 0; i < MOVES && it.now->position.x > 1.0 - it.half_side &&
                        fabs(it.now->position.z) < it.half_side - 1.0;
             i++) {
            double y = it.now->position.y;
            gait_vec3 stride = any_stride(&it);
            gait_character_move(it.walker, v3(fabs(stride.x), -0.02, stride.z));
            if (!gait_character_snap_down(it.walker, 0.3) && it.now->position.y < y) continue;
            print_error("seed %llu, move %d: it rose %g\n", (unsigned long long)seed, i,
                        it.now->position.y - y);
            faults++;
            break;
        }
        close_field(&it);
    }
    assert_int_equal(faults, 0);
}

/* A gently rolling room, with a few walls that end in the open. */
static void lay_room(field *it, double roughness)
{
    lay(it, between(it, 0.5, 1.5), 0.0, roughness);
    for (int i = 0; i < 12; i++) {
        bool outer = i < 4;
        gait_quat turn = gait_quat_euler(0.0, outer ? 90.0 * i : between(it, 0.0, 360.0), 0.0);
        double out = (it->half_side - 1.0) * (outer ? 1.0 : between(it, 0.4, 0.9));
        double half_length = outer ? it->half_side : between(it, 0.3, 2.0);
        gait_collider_desc wall = {{GAIT_SHAPE_BOX, .half_extents = {half_length, 20.0, 0.1}},
                                   .position = gait_quat_rotate(turn, v3(0.0, 0.0, out)),
                                   .rotation = turn};
        assert_true(gait_world_add(it->world, &wall, NULL, NULL));
    }
}

static void put_down(gait_character *walker, gait_vec3 feet)
{
    gait_character_teleport(walker, feet);
    assert_true(gait_character_snap_down(walker, 9.0));
}

/* The mover skips most substeps of a long move, which must not show. */
TEST(a_long_move_ends_where_as_many_short_ones_do)
{
    int along_walls = 0;
    for (uint64_t seed = 1; seed <= 2 * trials(); seed += 2) {
        field it = open_field(seed);
        lay_room(&it, between(&it, 0.0, 0.15));
        gait_character *other = gait_character_create(it.world, &it.desc, NULL);
        gait_vec3 heading = GAIT_ZERO;
        for (int i = 0; i < MOVES / 4; i++) {
            put_down(other, it.now->position);
            put_down(it.walker, it.now->position);
            if (i % 12 == 0) heading = v3_normalized(any_stride(&it));
            gait_vec3 way = v3_normalized(v3_along(heading, GAIT_UP, between(&it, -0.3, 0.15)));
            gait_vec3 substep = v3_scale(way, 0.49 * it.now->radius);
            int count = (int)between(&it, 3.0, 20.0);
            bool sides = false;
            for (int j = 0; j < count; j++) sides |= gait_character_move(other, substep).sides;
            assert_true(gait_character_move(it.walker, v3_scale(substep, count)).sides == sides);
            double apart = v3_distance(it.now->position, gait_character_get(other)->position);
            assert_near(apart, 0.0, it.now->skin / 2.0);
            along_walls += sides;
        }
        close_field(&it);
    }
    assert_true(along_walls > 1000);
}

/* At a shallow seam, a box hits the next face before its corner is over that. */
TEST(what_it_hits_at_a_seam_beside_a_wall_does_not_depend_on_its_cache)
{
    for (uint64_t seed = 1; seed <= 2 * trials(); seed += 4) {
        field it = open_field(seed);
        lay_room(&it, between(&it, 0.002, 0.03));
        gait_character *other = gait_character_create(it.world, &it.desc, NULL);
        put_down(other, it.desc.position);
        put_down(it.walker, it.desc.position);
        gait_vec3 stride = GAIT_ZERO;
        for (int i = 0; i < 5 * MOVES; i++) {
            if (i % 300 == 0) stride = v3_along(v3_normalized(any_stride(&it)), GAIT_DOWN, 0.3);
            assert_true(gait_character_set_filter(other, NULL, NULL)); /* empties its cache */
            gait_character_move(other, v3_scale(stride, 0.09));
            gait_character_move(it.walker, v3_scale(stride, 0.09));
            gait_contact kept[GAIT_MAX_CONTACTS], fresh[GAIT_MAX_CONTACTS];
            size_t count = gait_character_contacts(it.walker, kept);
            assert_int_equal(gait_character_contacts(other, fresh), count);
            for (size_t j = 0; j < count; j++) assert_true(v3_equal(kept[j].point, fresh[j].point));
        }
        close_field(&it);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walkable_ground_never_slows_it_turns_it_or_drops_it),
        cmocka_unit_test(steep_ground_is_never_stood_on_or_climbed),
        cmocka_unit_test(a_long_move_ends_where_as_many_short_ones_do),
        cmocka_unit_test(what_it_hits_at_a_seam_beside_a_wall_does_not_depend_on_its_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
