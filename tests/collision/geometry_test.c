/* The closed forms, against slow searches that share no code with them. */
#include "collision/shapes/box.h"
#include "scene.h"

typedef double (*measure)(const void *shape, gait_vec3 point);

/* The least of a convex function along a segment, by golden sections. */
static double least_along(measure at, const void *shape, gait_vec3 a, gait_vec3 b)
{
    const double golden = 0.6180339887498949;
    double low = 0.0, high = 1.0, left = 1.0 - golden, right = golden;
    double at_left = at(shape, v3_lerp(a, b, left)), at_right = at(shape, v3_lerp(a, b, right));
    for (int i = 0; i < 45; i++) {
        if (at_left < at_right) {
            high = right, right = left, at_right = at_left;
            left = high - golden * (high - low);
            at_left = at(shape, v3_lerp(a, b, left));
        } else {
            low = left, left = right, at_left = at_right;
            right = low + golden * (high - low);
            at_right = at(shape, v3_lerp(a, b, right));
        }
    }
    return gait_min(at_left, at_right);
}

static double to_point(const void *target, gait_vec3 point)
{
    return v3_distance(*(const gait_vec3 *)target, point);
}

/* `shape` is a corner and a target. A triangle is the lines from a corner to the far edge. */
static double along_spoke(const void *shape, gait_vec3 on_edge)
{
    const gait_vec3 *points = shape;
    return least_along(to_point, &points[1], points[0], on_edge);
}

static double to_triangle(const void *corners, gait_vec3 point)
{
    return v3_distance(point, gait_nearest_on_triangle(point, corners));
}

static double to_box(const void *half_extents, gait_vec3 point)
{
    return v3_length(v3_max(v3_sub(v3_abs(point), *(const gait_vec3 *)half_extents), GAIT_ZERO));
}

TEST(finds_the_nearest_point_of_a_triangle)
{
    gait_random random = {1};
    for (int i = 0; i < rounds(2000); i++) {
        gait_vec3 corners[3], point = any_point(&random, GAIT_ZERO, 2.0);
        any_triangle(&random, GAIT_ZERO, 2.0, corners);
        const gait_vec3 spoke[2] = {corners[0], point};
        assert_near(to_triangle(corners, point),
                    least_along(along_spoke, spoke, corners[1], corners[2]), 1e-7);
    }
}

TEST(finds_the_nearest_points_of_a_segment_and_a_triangle)
{
    gait_random random = {2};
    for (int i = 0; i < rounds(20000); i++) {
        gait_vec3 corners[3];
        any_triangle(&random, GAIT_ZERO, 1.5, corners);
        gait_capsule axis = any_capsule(&random, GAIT_ZERO, 1.0);
        gait_nearest near = gait_nearest_of_segment_and_triangle(axis.a, axis.b, corners);
        assert_near(sqrt(near.distance_squared), least_along(to_triangle, corners, axis.a, axis.b),
                    1e-7);
        assert_near(to_triangle(corners, near.on_second), 0.0, 1e-7);
    }
}

TEST(a_box_touches_the_capsules_that_reach_it)
{
    gait_random random = {3};
    for (int i = 0; i < rounds(20000); i++) {
        gait_vec3 half = any_box(&random, GAIT_ZERO, 0.0).half_extents;
        gait_capsule capsule = any_capsule(&random, GAIT_ZERO, 2.0);
        double gap = least_along(to_box, &half, capsule.a, capsule.b) - capsule.radius;
        if (fabs(gap) > 1e-7) assert_int_equal(gait_box_touches_capsule(half, &capsule), gap < 0.0);
    }
}

static double spoke_to_box(const void *shape, gait_vec3 on_edge)
{
    const gait_vec3 *points = shape;
    return least_along(to_box, &points[1], points[0], on_edge);
}

TEST(a_box_touches_the_triangles_that_reach_it)
{
    gait_random random = {4};
    for (int i = 0; i < rounds(2000); i++) {
        gait_vec3 half = any_box(&random, GAIT_ZERO, 0.0).half_extents, corners[3];
        any_triangle(&random, any_point(&random, GAIT_ZERO, 1.5), 2.0, corners);
        const gait_vec3 spoke[2] = {corners[0], half};
        double gap = least_along(spoke_to_box, spoke, corners[1], corners[2]);
        if (gap > 1e-7) assert_false(gait_box_touches_triangle(half, corners));
        if (gap < 1e-7)
            assert_true(gait_box_touches_triangle(v3_add(half, v3(1e-6, 1e-6, 1e-6)), corners));
    }
}

typedef struct {
    gait_sweep sweep;
    gait_vec3 corners[3];
} passing;

static double gap_after(const void *shape, gait_vec3 moved)
{
    const passing *p = shape;
    const gait_capsule *capsule = &p->sweep.capsule;
    gait_nearest near = gait_nearest_of_segment_and_triangle(v3_add(capsule->a, moved),
                                                             v3_add(capsule->b, moved), p->corners);
    return sqrt(near.distance_squared) - capsule->radius;
}

TEST(a_sweep_stops_at_its_first_touch_of_a_triangle)
{
    gait_random random = {5};
    int hits = 0;
    for (int i = 0; i < rounds(40000); i++) {
        passing p = {.sweep = any_sweep(&random, GAIT_ZERO, 2.0)};
        p.sweep.capsule.radius = gait_max(p.sweep.capsule.radius, 0.001);
        any_triangle(&random, GAIT_ZERO, 2.0, p.corners);
        gait_impact impact;
        bool hit = gait_sweep_triangle(&p.sweep, p.corners, 6.0, &impact);
        if (hit && impact.distance == 0.0) {
            assert_true(gap_after(&p, GAIT_ZERO) < 1e-9);
            continue;
        }
        gait_vec3 way = v3_scale(p.sweep.direction, hit ? impact.distance : 6.0);
        assert_true(least_along(gap_after, &p, GAIT_ZERO, way) > -1e-7);
        if (!hit) continue;
        hits++;
        assert_near(gap_after(&p, way), 0.0, 1e-7);
        assert_near(to_triangle(p.corners, impact.point), 0.0, 1e-7);
        gait_vec3 on_axis =
            v3_sub(v3_along(impact.point, impact.normal, p.sweep.capsule.radius), way);
        assert_vec3_near(gait_nearest_on_segment(on_axis, p.sweep.capsule.a, p.sweep.capsule.b),
                         on_axis, 1e-7);
    }
    assert_true(hits > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_nearest_point_of_a_triangle),
        cmocka_unit_test(finds_the_nearest_points_of_a_segment_and_a_triangle),
        cmocka_unit_test(a_box_touches_the_capsules_that_reach_it),
        cmocka_unit_test(a_box_touches_the_triangles_that_reach_it),
        cmocka_unit_test(a_sweep_stops_at_its_first_touch_of_a_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
