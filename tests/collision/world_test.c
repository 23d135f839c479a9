/* What world.h and query.h promise, case by case. */
#include "collision/queries/gather.h"
#include "scene.h"
#include <stdlib.h>
#include <string.h>

static const gait_collider_desc FLOOR = {{GAIT_SHAPE_BOX, .half_extents = {10, 0.5, 10}},
                                         .position = {0, -0.5, 0}};
static const gait_sphere ON_FLOOR = {{0, 0, 0}, 1};

static gait_collider_id add_floor(gait_world *world, gait_collider_traits traits)
{
    gait_collider_desc desc = FLOOR;
    desc.traits = traits;
    return add_collider(world, desc);
}

static void assert_hit(gait_hit hit, double distance, gait_vec3 point, gait_vec3 normal)
{
    assert_near(hit.distance, distance, 1e-12);
    assert_vec3_near(hit.point, point, 1e-12);
    assert_vec3_near(hit.normal, normal, 1e-12);
}

TEST(casts_give_distance_point_and_normal)
{
    gait_world *world = gait_world_create(NULL, NULL);
    add_collider(world, FLOOR);
    add_collider(world,
                 (gait_collider_desc){{GAIT_SHAPE_SPHERE, .radius = 1}, .position = {5, 3, 0}});
    gait_hit hit;
    assert_true(gait_world_raycast(world, v3(1, 4, 2), v3(0, -1e-300, 0), 4.0, NULL, &hit));
    assert_hit(hit, 4.0, v3(1, 0, 2), GAIT_UP);
    assert_false(gait_world_raycast(world, v3(1, 4, 2), GAIT_DOWN, 3.999, NULL, &hit));
    assert_hit(hit, 4.0, v3(1, 0, 2), GAIT_UP);
    assert_true(gait_world_linecast(world, v3(0, 3, 0), v3(9, 3, 0), NULL, &hit));
    assert_hit(hit, 4.0, v3(4, 3, 0), v3(-1, 0, 0));
    gait_sphere past_edge = {{10.6, 5, 0}, 1};
    assert_true(gait_world_sphere_cast(world, past_edge, v3(0, -1e300, 0), HUGE_VAL, NULL, &hit));
    assert_hit(hit, 4.2, v3(10, 0, 0), v3(0.6, 0.8, 0));
    gait_capsule upright = {{0, 2, 0}, {0, 6, 0}, 0.5};
    assert_true(gait_world_capsule_cast(world, upright, GAIT_RIGHT, 9.0, NULL, &hit));
    assert_hit(hit, 3.5, v3(4, 3, 0), v3(-1, 0, 0));

    assert_true(gait_world_raycast(world, v3(0, -0.2, 0), GAIT_RIGHT, 1.0, NULL, &hit));
    assert_hit(hit, 0.0, v3(0, -0.2, 0), v3(-1, 0, 0));
    assert_false(gait_world_linecast(world, v3(0, -0.2, 0), v3(0, -0.2, 0), NULL, &hit));
    gait_world_destroy(world);
}

TEST(only_a_convex_mesh_is_solid_inside)
{
    for (int convex = 0; convex < 2; convex++) {
        gait_mesh *mesh = box_mesh(v3(2, 2, 2), convex);
        gait_world *world = gait_world_create(NULL, NULL);
        add_collider(world, (gait_collider_desc){.shape = {GAIT_SHAPE_MESH, .mesh = mesh}});
        assert_int_equal(gait_world_check_sphere(world, ON_FLOOR, NULL), convex);
        gait_hit hit;
        assert_true(gait_world_raycast(world, v3(1, 0, 0), GAIT_UP, 9.0, NULL, &hit));
        assert_hit(hit, convex ? 0 : 2, v3(1, convex ? 0 : 2, 0), GAIT_DOWN);
        gait_world_destroy(world);
        gait_mesh_destroy(mesh);
    }
}

TEST(ids_go_stale_and_order_is_that_of_creation)
{
    gait_world *world = gait_world_create(NULL, NULL);
    gait_collider_id first = add_collider(world, FLOOR), second = add_collider(world, FLOOR);
    assert_true(gait_world_remove(world, first));
    gait_collider_id third = add_floor(world, (gait_collider_traits){.layer = 63, .user = 77});
    assert_int_equal(third.slot, first.slot);
    gait_collider_desc desc;
    assert_false(gait_world_remove(world, first) || gait_world_get(world, first, &desc) ||
                 gait_world_has(world, (gait_collider_id){0}) ||
                 gait_world_has(world, (gait_collider_id){99, 1}));
    assert_true(gait_world_get(world, third, &desc));
    assert_int_equal(desc.traits.user, 77);
    assert_int_equal(gait_world_layers(world), GAIT_LAYER(0) | GAIT_LAYER(63));

    gait_collider_id found[2], at = {0};
    assert_int_equal(gait_world_overlap_sphere(world, ON_FLOOR, NULL, found, 2), 2);
    assert_true(gait_collider_equal(found[0], second) && gait_collider_equal(found[1], third));
    assert_true(gait_world_next(world, &at) && gait_collider_equal(at, second));
    assert_true(gait_world_next(world, &at) && gait_collider_equal(at, third));
    assert_false(gait_world_next(world, &at));
    gait_hit hit;
    assert_true(gait_world_raycast(world, GAIT_UP, GAIT_DOWN, 9.0, NULL, &hit));
    assert_true(gait_collider_equal(hit.collider, second));
    gait_world_destroy(world);
}

static size_t count_with(const gait_world *world, gait_filter filter)
{
    return gait_world_overlap_sphere(world, ON_FLOOR, &filter, NULL, 0);
}

static bool is_other(void *id, gait_collider_id candidate)
{
    return !gait_collider_equal(*(gait_collider_id *)id, candidate);
}

TEST(filters_choose_colliders)
{
    gait_world *world = gait_world_create(NULL, NULL);
    gait_collider_id hero = add_character(world, (gait_capsule){GAIT_ZERO, GAIT_UP, 0.4});
    add_floor(world, (gait_collider_traits){.owner = hero});
    add_floor(world, (gait_collider_traits){.layer = 40});
    add_floor(world, (gait_collider_traits){.trigger = true});
    add_floor(world, (gait_collider_traits){.decoration = true});
    assert_int_equal(count_with(world, (gait_filter){0}), 3);
    assert_int_equal(count_with(world, (gait_filter){.triggers = true}), 4);
    assert_int_equal(count_with(world, (gait_filter){.skip_layers = GAIT_LAYER(40)}), 2);
    assert_int_equal(count_with(world, (gait_filter){.skip_layers = ~GAIT_LAYER(7)}), 0);
    assert_int_equal(count_with(world, (gait_filter){.ignore = &hero, .ignore_count = 1}), 1);
    assert_int_equal(count_with(world, (gait_filter){.accept = is_other, .user = &hero}), 2);
    gait_world_set_ghost(world, hero, true);
    assert_int_equal(count_with(world, (gait_filter){0}), 2);
    assert_int_equal(count_with(world, (gait_filter){.ghosts = true}), 3);
    gait_world_destroy(world);
}

static bool stop(void *user, const gait_piece *piece)
{
    (void)user, (void)piece;
    return false;
}

TEST(a_collider_can_let_one_character_through)
{
    gait_world *world = gait_world_create(NULL, NULL);
    gait_capsule capsule = {GAIT_ZERO, GAIT_UP, 0.4};
    gait_collider_id shooter = add_character(world, capsule), other = add_character(world, capsule);
    gait_world_set_ghost(world, other, true);
    gait_filter blocks = {.ignore = &shooter, .ignore_count = 1};
    add_floor(world, (gait_collider_traits){.blocks = &blocks});
    gait_region region = {gait_capsule_bounds(capsule), NULL, shooter};
    assert_true(gait_gather_pieces(world, &region, stop, NULL));
    region.self = other;
    assert_false(gait_gather_pieces(world, &region, stop, NULL));
    gait_world_destroy(world);
}

TEST(bad_numbers_are_refused_and_change_nothing)
{
    gait_world *world = gait_world_create(NULL, NULL);
    gait_collider_id id = add_collider(world, FLOOR);
    const struct {
        gait_collider_desc desc;
        const char *field;
    } cases[] = {
        {{.shape = {GAIT_SHAPE_BOX, .half_extents = {1, -1, 1}}}, "half_extents"},
        {{.shape = {GAIT_SHAPE_SPHERE, .radius = (double)NAN}}, "radius"},
        {{.shape = {GAIT_SHAPE_CAPSULE, .b = {HUGE_VAL, 0, 0}}}, "b is"},
        {{.shape.kind = GAIT_SHAPE_MESH}, "mesh"},
        {{.position = {0, 2e9, 0}}, "position"},
        {{.rotation = {0, (double)NAN, 0, 1}}, "rotation"},
        {{.traits.layer = 64}, "layer"},
    };
    for (size_t i = 0; i < GAIT_COUNT(cases); i++) {
        gait_error error;
        assert_false(gait_world_add(world, &cases[i].desc, NULL, &error));
        assert_int_equal(error.status, GAIT_ERROR_ARGUMENT);
        assert_non_null(strstr(error.message, cases[i].field));
    }
    assert_int_equal(gait_world_count(world), 1);

    const double bad[] = {(double)NAN, HUGE_VAL, -1e300};
    for (size_t i = 0; i < GAIT_COUNT(bad); i++) {
        gait_vec3 v = {0, bad[i], 0};
        gait_hit hit;
        assert_false(gait_world_set_pose(world, id, v, GAIT_NO_ROTATION, NULL));
        assert_false(gait_world_raycast(world, v, GAIT_UP, HUGE_VAL, NULL, &hit));
        assert_false(gait_world_linecast(world, GAIT_UP, v, NULL, &hit));
        assert_false(gait_world_raycast(world, GAIT_UP, GAIT_DOWN, -fabs(bad[i]), NULL, &hit));
        assert_false(gait_world_check_sphere(world, (gait_sphere){GAIT_ZERO, bad[i]}, NULL));
        assert_false(gait_world_check_box(world, (gait_box){.half_extents = v}, NULL));
    }
    assert_true(gait_world_check_sphere(world, ON_FLOOR, NULL));
    gait_world_destroy(world);
}

TEST(the_largest_numbers_allowed_work)
{
    const double most = GAIT_MAX_COORDINATE;
    gait_mesh *mesh = box_mesh(v3(most, most, most), false);
    gait_world *world = gait_world_create(NULL, NULL);
    add_collider(world, (gait_collider_desc){.shape = {GAIT_SHAPE_MESH, .mesh = mesh}});
    add_character(world, (gait_capsule){{-most, most, -most}, {-most, most, -most}, 0.5});
    gait_hit hit;
    assert_true(gait_world_raycast(world, GAIT_ZERO, v3(1, 0, 1e-30), HUGE_VAL, NULL, &hit));
    assert_near(hit.distance, most, 1e-5);
    assert_true(gait_world_sphere_cast(world, ON_FLOOR, GAIT_UP, HUGE_VAL, NULL, &hit));
    assert_near(hit.distance, most - 1.0, 1e-5);
    gait_box all = {.half_extents = {most, most, most}};
    assert_int_equal(gait_world_overlap_box(world, all, NULL, NULL, 0), 2);
    gait_world_destroy(world);
    gait_mesh_destroy(mesh);
}

typedef struct {
    int allowed; /* calls that succeed before one fails */
    size_t held;
} budget;

static void *reallocate(void *user, void *block, size_t old_size, size_t new_size)
{
    budget *b = user;
    if (new_size > 0 && b->allowed-- == 0) return NULL;
    b->held += new_size - old_size;
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

static bool try_to_add(gait_world *world, const gait_mesh *mesh, int number, gait_error *error)
{
    if (number % 2) return try_add_character(world, (gait_capsule){.radius = 1}, NULL, error);
    gait_collider_desc desc = {.shape = {GAIT_SHAPE_MESH, .mesh = mesh}};
    return gait_world_add(world, &desc, NULL, error);
}

TEST(every_allocation_may_fail)
{
    gait_random random = {1};
    gait_vec3 corners[200][3];
    for (int i = 0; i < 200; i++) any_triangle(&random, GAIT_ZERO, 5.0, corners[i]);
    int failures = 0;
    for (bool failed = true; failed; failures++) {
        budget b = {failures, 0};
        gait_error error = {0};
        gait_mesh_desc desc = {.double_vertices = (const double *)corners,
                               .vertex_count = 600,
                               .allocator = {reallocate, &b}};
        gait_mesh *mesh = gait_mesh_create(&desc, &error);
        gait_world *world = gait_world_create(&(gait_world_desc){desc.allocator, false}, &error);
        size_t added = 0;
        for (int i = 0; mesh && world && i < 100; i++) added += try_to_add(world, mesh, i, &error);
        failed = b.allowed < 0;
        assert_int_equal(error.status, failed ? GAIT_ERROR_MEMORY : GAIT_OK);
        if (mesh && world) {
            assert_int_equal(added, 100 - failed);
            assert_int_equal(gait_world_overlap_sphere(world, ON_FLOOR, NULL, NULL, 0), added);
        }
        gait_world_destroy(world);
        gait_mesh_destroy(mesh);
        assert_int_equal(b.held, 0);
    }
    assert_true(failures > 12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(casts_give_distance_point_and_normal),
        cmocka_unit_test(only_a_convex_mesh_is_solid_inside),
        cmocka_unit_test(ids_go_stale_and_order_is_that_of_creation),
        cmocka_unit_test(filters_choose_colliders),
        cmocka_unit_test(a_collider_can_let_one_character_through),
        cmocka_unit_test(bad_numbers_are_refused_and_change_nothing),
        cmocka_unit_test(the_largest_numbers_allowed_work),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
