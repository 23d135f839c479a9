/* Seeded properties of number parsing, triangulation, hulls and brushes. */
#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "base/math/random.h"
#include "base/text/scan.h"
#include "model/geometry/polygon.h"
#include "model/geometry/polyhedron.h"
#include "model/geometry/shapes.h"
#include "support/testing.h"
#include <stdio.h>
#include <stdlib.h>

static gait_vec3 random_vector(gait_random *random, double size)
{
    double x = gait_random_between(random, -size, size),
           y = gait_random_between(random, -size, size);
    return v3(x, y, gait_random_between(random, -size, size));
}

static gait_quat random_rotation(gait_random *random)
{
    gait_vec3 angles = random_vector(random, 180);
    return gait_quat_euler(angles.x, angles.y, angles.z);
}

TEST(numbers_agree_with_the_c_library)
{
    gait_random random = {1};
    for (int i = 0; i < 20000; i++) {
        double value = gait_random_between(&random, -1, 1) * pow(10, i % 13 - 6), read;
        char text[64], *at = text;
        snprintf(text, sizeof text, i % 2 ? "%.*f" : "%.*e", i % 9, value);
        assert_true(gait_scan_number_word(&at, &read));
        assert_near(read, strtod(text, NULL), 0.0);

        at = text;
        snprintf(text, sizeof text, "%.25g", value * pow(10, i % 500 - 250));
        assert_true(gait_scan_number_word(&at, &read));
        assert_near(read, strtod(text, NULL), fabs(read) * 1e-14);
    }
}

/* Fails if a triangle faces away from `normal`. */
static double triangulated_area(gait_polygon *polygon, gait_vec3 normal)
{
    assert_true(gait_polygon_triangulate(polygon));
    assert_int_equal(polygon->triangles.count, 3 * (polygon->points.count - 2));
    double area = 0.0;
    for (size_t i = 0; i < polygon->triangles.count; i += 3) {
        const uint32_t *corners = polygon->triangles.items + i;
        const gait_vec3 *p = polygon->points.items;
        double twice = v3_dot(normal, v3_cross(v3_sub(p[corners[1]], p[corners[0]]),
                                               v3_sub(p[corners[2]], p[corners[0]])));
        assert_true(twice > -1e-9);
        area += twice / 2;
    }
    return area;
}

TEST(stars_are_covered_with_no_triangle_flipped)
{
    gait_random random = {2};
    gait_polygon polygon = {0};
    for (int round = 0; round < 2000; round++) {
        int count = 4 + round % 40;
        gait_quat turn = random_rotation(&random);
        double radii[44], area = 0.0;
        polygon.points.count = 0;
        for (int i = 0; i < count; i++) {
            radii[i] = gait_random_between(&random, 0.2, 5);
            gait_vec3 point =
                gait_quat_rotate(gait_quat_about(GAIT_UP, 360.0 * i / count), v3(radii[i], 0, 0));
            assert_true(gait_array_push(NULL, &polygon.points, gait_quat_rotate(turn, point)));
        }
        for (int i = 0; i < count; i++)
            area += radii[i] * radii[(i + 1) % count] * sin(2 * GAIT_PI / count) / 2;
        assert_near(triangulated_area(&polygon, gait_quat_rotate(turn, GAIT_UP)), area, 1e-9);
    }
    gait_polygon_free(&polygon);
}

TEST(a_hole_joined_to_its_outline_stays_open_from_any_start)
{
    static const double RING[][2] = {{0, 0}, {2, 0}, {4, 0}, {4, 4}, {4, 4}, {0, 4},
                                     {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}};
    gait_polygon polygon = {0};
    for (size_t start = 0; start < GAIT_COUNT(RING); start++) {
        polygon.points.count = 0;
        for (size_t i = 0; i < GAIT_COUNT(RING); i++) {
            const double *corner = RING[(start + i) % GAIT_COUNT(RING)];
            assert_true(gait_array_push(NULL, &polygon.points, v3(corner[0], corner[1], 0)));
        }
        assert_near(triangulated_area(&polygon, v3(0, 0, 1)), 12.0, 1e-12);
    }
    gait_polygon_free(&polygon);
}

static gait_vec3 face_normal(const gait_part *part, size_t triangle)
{
    gait_vec3 a = gait_part_corner(part, 3 * triangle);
    return v3_cross(v3_sub(gait_part_corner(part, 3 * triangle + 1), a),
                    v3_sub(gait_part_corner(part, 3 * triangle + 2), a));
}

/* Fails unless each edge has one twin that runs the other way. Destroys the model. */
static double volume_of_closed(gait_model *model)
{
    assert_non_null(model);
    const gait_part *part = model->parts;
    size_t corners = 3 * (size_t)part->triangle_count;
    double volume = 0.0;
    for (size_t i = 0; i < corners; i++) {
        int twins = 0;
        for (size_t k = 0; k < corners; k++) {
            twins += part->indices[i] == part->indices[k / 3 * 3 + (k + 1) % 3] &&
                     part->indices[k] == part->indices[i / 3 * 3 + (i + 1) % 3];
        }
        assert_int_equal(twins, 1);
        volume += v3_dot(gait_part_corner(part, i), face_normal(part, i / 3)) / 18;
    }
    gait_model_destroy(model);
    return volume;
}

static void check_holds(const gait_model *hull, const gait_vec3 *points, size_t count)
{
    assert_non_null(hull);
    for (size_t face = 0; face < hull->parts->triangle_count; face++) {
        gait_vec3 normal = v3_normalized(face_normal(hull->parts, face));
        gait_vec3 corner = v3_add(hull->origin, gait_part_corner(hull->parts, 3 * face));
        assert_near(v3_length(normal), 1.0, 1e-9);
        for (size_t i = 0; i < count; i++)
            assert_true(v3_dot(normal, v3_sub(points[i], corner)) < 1e-4);
    }
}

TEST(a_hull_is_closed_and_holds_its_points)
{
    gait_random random = {3};
    gait_vec3 points[100];
    for (size_t round = 0; round < 300; round++) {
        size_t count = 4 + round % 97;
        for (size_t i = 0; i < count; i++) {
            points[i] = random_vector(&random, 3);
            if (round % 2) points[i] = v3_normalized(points[i]);
        }
        gait_model *hull = gait_shape_hull(points, count, NULL);
        check_holds(hull, points, count);
        assert_true(volume_of_closed(hull) > 0.0);
    }
}

TEST(points_on_a_turned_box_s_edges_and_faces_make_no_slivers)
{
    gait_random random = {4};
    gait_vec3 points[250];
    for (int round = 0; round < 300; round++) {
        gait_quat turn = round > 0 ? random_rotation(&random) : GAIT_NO_ROTATION;
        for (int i = 0; i < 250; i++) {
            int x = i % 5, y = i / 5 % 5, z = i / 25 % 5;
            points[i] = gait_quat_rotate(turn, v3(x, y * 0.25, z * 2.0));
        }
        gait_model *hull = gait_shape_hull(points, 250, NULL);
        check_holds(hull, points, 250);
        assert_near(volume_of_closed(hull), 32.0, 1e-3);
    }
}

TEST(flat_points_have_no_hull)
{
    gait_random random = {5};
    gait_vec3 points[20];
    gait_error error;
    for (int round = 0; round < 100; round++) {
        gait_quat turn = random_rotation(&random);
        for (int i = 0; i < 20; i++) {
            gait_vec3 p = random_vector(&random, 5);
            points[i] =
                gait_quat_rotate(turn, v3(round % 3 ? p.x : 1, 2, round % 3 == 1 ? p.z : 0));
        }
        assert_null(gait_shape_hull(points, 20, &error));
        assert_int_equal(error.status, GAIT_ERROR_ARGUMENT);
    }
}

static void add_faces(gait_draft *draft, const gait_polyhedron *polyhedron)
{
    for (size_t i = 0; i < polyhedron->points.count; i++)
        gait_draft_add_vertex(draft, &(gait_vertex){.position = polyhedron->points.items[i]});
    for (size_t i = 0; i < polyhedron->faces.count; i++) {
        const uint32_t *corners = polyhedron->corners.items + polyhedron->faces.items[i].first;
        for (uint32_t k = 2; k < polyhedron->faces.items[i].count; k++) {
            const uint32_t triangle[3] = {corners[0], corners[k - 1], corners[k]};
            gait_draft_add_triangle(draft, triangle, GAIT_MATERIAL_PLAIN);
        }
    }
}

static gait_model *solid_within(const gait_half_space *planes, size_t count)
{
    gait_polyhedron polyhedron = {0};
    gait_draft draft = {0};
    assert_int_equal(gait_polyhedron_cut(&polyhedron, planes, count), GAIT_POLYHEDRON_CLOSED);
    add_faces(&draft, &polyhedron);
    gait_model *model = gait_shape_mesh(draft.points.items, draft.points.count, draft.indices.items,
                                        draft.indices.count / 3, NULL);
    gait_polyhedron_free(&polyhedron);
    gait_draft_free(&draft);
    return model;
}

TEST(the_planes_of_a_hull_enclose_that_hull)
{
    gait_random random = {6};
    for (int round = 0; round < 300; round++) {
        gait_vec3 points[12];
        for (int i = 0; i < 12; i++) {
            gait_vec3 p = random_vector(&random, 8);
            points[i] = v3(floor(p.x), floor(p.y), floor(p.z));
        }
        gait_model *hull = gait_shape_hull(points, 12, NULL);
        assert_non_null(hull);
        gait_half_space planes[20];
        size_t count = hull->parts->triangle_count;
        for (size_t i = 0; i < count; i++) {
            gait_vec3 normal = v3_normalized(face_normal(hull->parts, i));
            planes[i] =
                (gait_half_space){normal, v3_dot(normal, gait_part_corner(hull->parts, 3 * i))};
        }
        assert_near(volume_of_closed(solid_within(planes, count)), volume_of_closed(hull), 1e-6);
    }
}

TEST(blockout_shapes_are_closed_and_face_outward)
{
    assert_near(volume_of_closed(gait_shape_ramp(v3(2, 3, 4), NULL)), 12.0, 1e-5);
    assert_near(volume_of_closed(gait_shape_stairs(v3(2, 3, 4), 4, NULL)), 15.0, 1e-5);
    assert_near(volume_of_closed(gait_shape_cylinder(1, 3, 4, NULL)), 6.0, 1e-5);
    assert_null(gait_shape_ramp(v3(2, 0, 4), NULL));
    assert_null(gait_shape_stairs(v3(2, 3, 4), 0, NULL));
    assert_null(gait_shape_cylinder((double)NAN, 3, 8, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_agree_with_the_c_library),
        cmocka_unit_test(stars_are_covered_with_no_triangle_flipped),
        cmocka_unit_test(a_hole_joined_to_its_outline_stays_open_from_any_start),
        cmocka_unit_test(a_hull_is_closed_and_holds_its_points),
        cmocka_unit_test(points_on_a_turned_box_s_edges_and_faces_make_no_slivers),
        cmocka_unit_test(flat_points_have_no_hull),
        cmocka_unit_test(the_planes_of_a_hull_enclose_that_hull),
        cmocka_unit_test(blockout_shapes_are_closed_and_face_outward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
