/* A mesh's tree must give the very bits that trying each triangle in turn gives. */
#include "collision/mesh/search/overlap.h"
#include "collision/mesh/search/ray.h"
#include "collision/mesh/search/sweep.h"
#include "collision/shapes/ray.h"
#include "scene.h"
#include <stdlib.h>
#include <string.h>

static bool meets(const gait_mesh *mesh, const gait_sweep *sweep, const gait_vec3 *corners,
                  gait_impact *impact)
{
    if (!gait_sweep_is_ray(sweep)) return gait_sweep_triangle(sweep, corners, 1e9, impact);
    gait_vec3 stored[3], from = sweep->capsule.a, along = sweep->direction;
    for (int i = 0; i < 3; i++) stored[i] = v3_sub(corners[i], mesh->origin);
    double distance = gait_ray_to_triangle(v3_sub(from, mesh->origin), along, stored);
    *impact = (gait_impact){distance, v3_along(from, along, distance),
                            gait_facing_normal(gait_face_of(stored), along), 0};
    return distance >= 0.0;
}

static void check_cast(const gait_mesh *mesh, const gait_vec3 *corners, gait_sweep sweep,
                       double limit)
{
    gait_impact wanted = {.distance = HUGE_VAL};
    for (size_t i = 0; i < mesh->info.triangle_count; i++) {
        gait_impact one;
        if (!meets(mesh, &sweep, &corners[3 * i], &one) || one.distance >= wanted.distance)
            continue;
        wanted = one;
        wanted.triangle = (uint32_t)i;
    }
    for (int vectors = 0; vectors <= gait_has_vectors(); vectors++) {
        gait_impact got;
        bool hit = gait_sweep_is_ray(&sweep)
                       ? GAIT_PICK_KERNEL(vectors, gait_mesh_ray)(mesh, &sweep.capsule.a,
                                                                  &sweep.direction, limit, &got)
                       : GAIT_PICK_KERNEL(vectors, gait_mesh_sweep)(mesh, &sweep, limit, &got);
        assert_int_equal(hit, wanted.distance <= limit);
        if (!hit) continue;
        assert_near(got.distance, wanted.distance, 0.0);
        assert_int_equal(got.triangle, wanted.triangle);
        assert_vec3_near(got.point, wanted.point, 0.0);
        assert_vec3_near(got.normal, wanted.normal, 0.0);
    }
}

static bool count_visit(void *visits, uint32_t triangle, const gait_vec3 corners[3])
{
    (void)corners;
    ((char *)visits)[triangle]++;
    return true;
}

static void check_overlap(const gait_mesh *mesh, const gait_vec3 *corners, gait_capsule capsule)
{
    gait_bounds bounds = gait_capsule_bounds(capsule);
    for (int vectors = 0; vectors <= gait_has_vectors(); vectors++) {
        char *visits = calloc(mesh->info.triangle_count + 1, 1);
        gait_mesh_visit(mesh, vectors, &bounds, count_visit, visits);
        bool touches = false;
        for (size_t i = 0; i < mesh->info.triangle_count; i++) {
            const gait_vec3 *c = &corners[3 * i];
            touches = touches || gait_capsule_touches_triangle(&capsule, c);
            assert_in_range(visits[i], gait_bounds_touch(gait_triangle_bounds(c), bounds), 1);
        }
        assert_int_equal(GAIT_PICK_KERNEL(vectors, gait_mesh_touches)(mesh, &capsule), touches);
        free(visits);
    }
}

/* Takes the mesh over. */
static void check_mesh(gait_random *random, gait_mesh *mesh, gait_vec3 center, double spread)
{
    gait_vec3 *corners = calloc(3 * mesh->info.triangle_count + 1, sizeof *corners);
    gait_mesh_corners(mesh, corners);
    for (int i = 0; i < 100; i++) {
        gait_sweep sweep = any_sweep(random, center, spread);
        if (one_in(random, 3)) sweep.capsule = (gait_capsule){sweep.capsule.a, sweep.capsule.a, 0};
        double limit = one_in(random, 4) ? 1e9 : any_size(random, spread);
        check_cast(mesh, corners, sweep, limit);
        check_overlap(mesh, corners, sweep.capsule);
    }
    free(corners);
    gait_mesh_destroy(mesh);
}

TEST(the_tree_agrees_with_brute_force)
{
    gait_random random = {1};
    for (int i = 0; i < rounds(120); i++) {
        gait_vec3 center = any_point(&random, GAIT_ZERO, i % 3 ? 0.0 : 6000.0);
        double spread = 1.0 + any_size(&random, 10.0);
        size_t count = (size_t)(i % 120 < 20 ? i % 120 : 300);
        check_mesh(&random, any_soup(&random, center, spread, count), center, spread + 2.0);
    }
}

TEST(long_paths_lose_no_triangle_from_inside_the_grid_or_outside)
{
    gait_random random = {6};
    for (int i = 0; i < rounds(2); i++) {
        gait_mesh *mesh = any_soup(&random, GAIT_ZERO, 25.0, 6000);
        assert_in_range(mesh->grid.depth, 2, GAIT_MAX_PATH_DEPTH);
        check_mesh(&random, mesh, GAIT_ZERO, i % 2 ? 40.0 : 25.0);
    }
}

TEST(the_tree_agrees_with_brute_force_where_floats_are_coarse)
{
    gait_random random = {2};
    for (int i = 0; i < rounds(40); i++) {
        gait_vec3 center = any_point(&random, GAIT_ZERO, i % 2 ? 6000.0 : 1e6), corners[100][3];
        for (int t = 0; t < 100; t++) {
            gait_vec3 middle = any_point(&random, t ? center : v3_negate(center), 3.0);
            any_triangle(&random, middle, 1.5, corners[t]);
        }
        check_mesh(&random, mesh_of(corners[0], 100, false), center, 4.0);
    }
}

TEST(meshes_that_cannot_be_split_well_still_work)
{
    enum { COUNT = 600 };
    static gait_vec3 corners[COUNT][3];
    gait_random random = {3};
    for (int kind = 0; kind < 3; kind++) {
        double size = 1e8;
        for (int i = 0; i < COUNT; i++) {
            size *= 0.85;
            const gait_vec3 kinds[3][3] = {{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}},
                                           {{i, 0, 0}, {i + 1, 0, 0}, {i, 0, 0}},
                                           {{size, 0, 0}, {0, size, 0}, {0, 0, size}}};
            memcpy(corners[i], kinds[kind], sizeof corners[i]);
        }
        check_mesh(&random, mesh_of(corners[0], COUNT, false), GAIT_ZERO, 2.0);
    }
}

enum { SIDE = 24, GROUND_TRIANGLES = 2 * SIDE * SIDE };

static gait_mesh *rough_ground(gait_random *random, gait_vec3 center, double cell)
{
    static gait_vec3 points[SIDE + 1][SIDE + 1], corners[SIDE][SIDE][6];
    for (int z = 0; z <= SIDE; z++) {
        for (int x = 0; x <= SIDE; x++) {
            gait_vec3 point = any_point(random, v3(x - 0.5 * SIDE, 0.0, z - 0.5 * SIDE), 0.1);
            points[z][x] = v3_along(center, point, cell);
        }
    }
    for (int z = 0; z < SIDE; z++) {
        for (int x = 0; x < SIDE; x++) {
            const gait_vec3 two[6] = {points[z][x], points[z][x + 1],     points[z + 1][x + 1],
                                      points[z][x], points[z + 1][x + 1], points[z + 1][x]};
            memcpy(corners[z][x], two, sizeof two);
        }
    }
    return mesh_of(corners[0][0], GROUND_TRIANGLES, false);
}

/* Small triangles, spread thinly enough that an entry node holds little more than it must. */
TEST(entry_nodes_lose_no_triangle_at_the_limit_of_their_reach)
{
    enum { COUNT = 8000 };
    static gait_vec3 corners[COUNT][3];
    static char visits[COUNT];
    gait_random random = {7};
    for (int i = 0; i < rounds(2); i++) {
        gait_vec3 center = any_point(&random, GAIT_ZERO, i % 2 ? 6000.0 : 0.0);
        for (int t = 0; t < COUNT; t++) {
            gait_vec3 middle = any_point(&random, center, 30.0);
            any_triangle(&random, v3(middle.x, center.y, middle.z), 0.3, corners[t]);
        }
        gait_mesh *mesh = mesh_of(corners[0], COUNT, false);
        gait_mesh_corners(mesh, corners[0]);
        assert_true(mesh->grid.count > 50);
        for (int query = 0; query < 1500; query++) {
            gait_vec3 at = any_point(&random, center, 32.0);
            at.y = center.y;
            double reach = mesh->grid.reach * gait_random_between(&random, 0.95, 1.01);
            gait_bounds bounds = gait_bounds_about(at, v3(reach, reach, reach));
            memset(visits, 0, sizeof visits);
            gait_mesh_visit(mesh, gait_has_vectors(), &bounds, count_visit, visits);
            for (int t = 0; t < COUNT; t++) {
                if (gait_bounds_touch(gait_triangle_bounds(corners[t]), bounds))
                    assert_int_equal(visits[t], 1);
            }
            if (query % 50 != 0) continue;
            double radius = one_in(&random, 2) ? 0.0 : 0.2;
            gait_sweep sweep = {{at, at, radius}, any_direction(&random)};
            check_cast(mesh, corners[0], sweep, 2.0 * (reach - radius));
        }
        gait_mesh_destroy(mesh);
    }
}

/* Floats must leave these to doubles, whichever way they would round. */
TEST(a_sphere_that_barely_touches_is_told_from_one_that_barely_does_not)
{
    gait_random random = {8};
    for (int i = 0; i < rounds(3000); i++) {
        gait_vec3 center = any_point(&random, GAIT_ZERO, i % 2 ? 6000.0 : 0.0), corners[2][3];
        any_triangle(&random, center, i % 3 ? 1.5 : 100.0, corners[0]);
        any_triangle(&random, v3_negate(center), 1.5, corners[1]);
        gait_mesh *mesh = mesh_of(corners[0], 2, false);
        gait_mesh_corners(mesh, corners[0]);
        gait_vec3 at = any_point(&random, center, 2.0);
        double distance = v3_distance(at, gait_nearest_on_triangle(at, corners[0]));
        check_overlap(mesh, corners[0], (gait_capsule){at, at, distance * (1.0 - 1e-9)});
        check_overlap(mesh, corners[0], (gait_capsule){at, at, distance * (1.0 + 1e-9)});
        gait_mesh_destroy(mesh);
    }
}

TEST(no_ray_slips_through_an_edge_or_a_corner)
{
    static gait_vec3 corners[SIDE][SIDE][6];
    gait_random random = {4};
    for (int i = 0; i < rounds(24); i++) {
        gait_vec3 center = any_point(&random, GAIT_ZERO, i % 2 ? 0.0 : 6000.0);
        double cell = (const double[]){0.01, 1.0, 300.0}[i % 3];
        gait_mesh *mesh = rough_ground(&random, center, cell);
        gait_mesh_corners(mesh, corners[0][0]);
        gait_world *world = gait_world_create(&(gait_world_desc){.portable = i % 4 == 0}, NULL);
        gait_collider_desc desc = {{GAIT_SHAPE_MESH, .mesh = mesh},
                                   .rotation = any_rotation(&random)};
        const gait_collider *ground = gait_world_find(world, add_collider(world, desc));
        for (int ray = 0; ray < 5000; ray++) {
            const gait_vec3 *c = corners[2 + ray % (SIDE - 4)][2 + ray / SIDE % (SIDE - 4)];
            gait_vec3 target = v3_lerp(c[0], c[1 + ray % 2], any_size(&random, 1.0));
            gait_vec3 back = any_point(&random, v3(0.0, ray % 3 ? 3.0 : -3.0, 0.0), 1.0);
            gait_vec3 from = gait_collider_to_world(ground, v3_along(target, back, cell));
            gait_vec3 way = v3_sub(gait_collider_to_world(ground, target), from);
            gait_hit hit;
            assert_true(gait_world_raycast(world, from, way, HUGE_VAL, NULL, &hit));
            assert_near(hit.distance, v3_length(way), 1e-9);
        }
        gait_world_destroy(world);
        gait_mesh_destroy(mesh);
    }
}

TEST(a_small_mesh_far_away_is_as_exact_as_a_near_one)
{
    const gait_vec3 given[3] = {
        {6000.1234, -5999.3, 6000}, {6001, -5999.3, 6000}, {6000, -5999, 6001}};
    gait_mesh *mesh = mesh_of(given, 1, false);
    gait_vec3 kept[3];
    gait_mesh_corners(mesh, kept);
    for (int i = 0; i < 3; i++) {
        assert_vec3_near(kept[i], given[i], 1e-7);
        assert_true(gait_bounds_contain(mesh->info.bounds, (gait_bounds){kept[i], kept[i]}));
    }
    gait_mesh_destroy(mesh);
}

TEST(takes_under_a_hundred_bytes_a_triangle)
{
    gait_random random = {5};
    gait_mesh *meshes[] = {rough_ground(&random, GAIT_ZERO, 1.0), NULL};
    meshes[1] = any_soup(&random, GAIT_ZERO, 50.0, 20000);
    for (int i = 0; i < 2; i++) {
        gait_mesh_info info = gait_mesh_describe(meshes[i]);
        assert_in_range(info.bytes / info.triangle_count, 40, 99);
        gait_mesh_destroy(meshes[i]);
    }
}

static void assert_refused(gait_mesh_desc desc, gait_status status, const char *words)
{
    gait_error error;
    assert_null(gait_mesh_create(&desc, &error));
    assert_int_equal(error.status, status);
    assert_non_null(strstr(error.message, words));
}

TEST(says_what_is_wrong_with_a_mesh)
{
    float v[9] = {0, 0, 0, 1, 0, 0, 0, 0, 1};
    const uint32_t indices[3] = {0, 1, 3};
    assert_refused((gait_mesh_desc){.vertex_count = 3}, GAIT_ERROR_ARGUMENT, "one of vertices");
    assert_refused((gait_mesh_desc){v, .vertex_count = 2}, GAIT_ERROR_ARGUMENT, "but has 2");
    assert_refused((gait_mesh_desc){v, .vertex_count = 3, .indices = indices, .triangle_count = 1},
                   GAIT_ERROR_ARGUMENT, "triangle 0 names vertex 3");
    assert_refused((gait_mesh_desc){v, .vertex_count = 3 * (GAIT_MAX_TRIANGLES + 1)},
                   GAIT_ERROR_LIMIT, "100000001 triangles");
    const float bad[] = {NAN, INFINITY, -2e9f};
    for (int i = 0; i < 3; i++) {
        v[3 + i] = bad[i];
        assert_refused((gait_mesh_desc){v, .vertex_count = 3}, GAIT_ERROR_ARGUMENT, "vertex 1 ");
        v[3 + i] = 0.0f;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_agrees_with_brute_force),
        cmocka_unit_test(long_paths_lose_no_triangle_from_inside_the_grid_or_outside),
        cmocka_unit_test(the_tree_agrees_with_brute_force_where_floats_are_coarse),
        cmocka_unit_test(meshes_that_cannot_be_split_well_still_work),
        cmocka_unit_test(entry_nodes_lose_no_triangle_at_the_limit_of_their_reach),
        cmocka_unit_test(a_sphere_that_barely_touches_is_told_from_one_that_barely_does_not),
        cmocka_unit_test(no_ray_slips_through_an_edge_or_a_corner),
        cmocka_unit_test(a_small_mesh_far_away_is_as_exact_as_a_near_one),
        cmocka_unit_test(takes_under_a_hundred_bytes_a_triangle),
        cmocka_unit_test(says_what_is_wrong_with_a_mesh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
