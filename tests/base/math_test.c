#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "base/math/random.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>

static void assert_close(double got, double wanted)
{
    assert_near(got, wanted, 1e-15 * fmax(fabs(wanted), 0.1));
}

static gait_vec3 random_direction(gait_random *random)
{
    double x = gait_random_between(random, -1, 1), y = gait_random_between(random, -1, 1);
    return v3_normalized(v3(x, y, gait_random_between(random, -1, 1)));
}

TEST(agrees_with_the_c_library)
{
    gait_random random = {1};
    for (int i = 0; i < 20000; i++) {
        double x = gait_random_between(&random, -300, 300),
               unit = gait_random_between(&random, -1, 1);
        assert_close(gait_sin(x), sin(x));
        assert_close(gait_cos(x), cos(x));
        assert_close(gait_tan(unit), tan(unit));
        assert_close(gait_asin(unit), asin(unit));
        assert_close(gait_acos(unit), acos(unit));
        assert_close(gait_atan2(unit, x / 300), atan2(unit, x / 300));
        assert_close(gait_exp(x), exp(x));
        assert_close(gait_log(fabs(x)), log(fabs(x)));
    }
}

TEST(takes_extreme_arguments)
{
    assert_true(isnan(gait_sin(HUGE_VAL)) && isnan(gait_acos(2)) && isnan(gait_log(-1)));
    assert_true(fabs(gait_cos(1e300)) <= 1);
    assert_true(gait_exp(1e9) == HUGE_VAL && gait_exp(-1e9) == 0 && gait_log(0) == -HUGE_VAL);
    assert_near(gait_atan2(0, -1), GAIT_PI, 0);
    assert_near(gait_atan2(HUGE_VAL, 1), GAIT_PI / 2, 0);
}

TEST(powers_are_as_good_as_the_c_librarys)
{
    gait_random random = {1};
    int differing = 0;
    for (int i = 0; i < 20000; i++) {
        double x = gait_exp(gait_random_between(&random, -1, 1) * (i % 2 ? 30 : 0.1));
        double y = gait_random_between(&random, -20, 20);
        if (i % 3 == 0) x = -x, y = round(y);
        /* In long double, since mingw's pow multiplies a whole power out, rounding each time. */
        double ours = gait_pow(x, y), theirs = (double)powl((long double)x, (long double)y);
        assert_true(nextafter(ours, theirs) == theirs);
        differing += ours != theirs;
    }
    assert_in_range(differing, 0, 200);
}

TEST(familiar_powers_are_exact)
{
    for (int n = -1074; n <= 1024; n++) assert_true(gait_pow(2, n) == ldexp(1, n));
    for (int n = -307; n <= 308; n++) {
        char text[16];
        snprintf(text, sizeof text, "1e%d", n);
        assert_true(gait_pow(10, n) == strtod(text, NULL));
    }
    for (int n = 1; n < 500; n++) {
        assert_true(gait_pow(n, 0.5) == sqrt(n) && gait_pow(n, -1) == 1.0 / n);
        assert_true(gait_pow(n * n, 1.5) == n * n * n && gait_pow(n, 3) == n * n * n);
    }
}

TEST(powers_have_the_special_cases_of_c)
{
    const double values[] = {0, 0.25, 1, 2, 3, 0x1p900, 0x1p-1074, HUGE_VAL, (double)NAN};
    const size_t count = sizeof values / sizeof *values;
    for (size_t i = 0; i < 2 * count; i++) {
        for (size_t j = 0; j < 2 * count; j++) {
            double x = i < count ? values[i] : -values[i - count];
            double y = j < count ? values[j] : -values[j - count];
            double ours = gait_pow(x, y), theirs = pow(x, y);
            assert_true(isnan(theirs) ? isnan(ours)
                                      : nextafter(ours, theirs) == theirs &&
                                            !signbit(ours) == !signbit(theirs));
        }
    }
}

TEST(right_angles_are_exact)
{
    double sine, cosine;
    gait_sin_cos_degrees(-270, &sine, &cosine);
    assert_true(sine == 1 && cosine == 0);
}

TEST(positive_yaw_turns_left_and_positive_pitch_looks_up)
{
    assert_near(gait_quat_rotate(gait_quat_euler(0, 90, 0), GAIT_FORWARD).x, -1, 1e-15);
    assert_near(gait_quat_rotate(gait_quat_euler(90, 40, 0), GAIT_FORWARD).y, 1, 1e-15);
}

TEST(turns_from_any_direction_to_any_other)
{
    gait_random random = {2};
    for (int i = 0; i < 1000; i++) {
        gait_vec3 from = random_direction(&random);
        gait_vec3 to = i % 10 ? random_direction(&random) : v3_negate(from);
        assert_near(v3_distance(gait_quat_rotate(gait_quat_between(from, to), from), to), 0, 1e-12);
    }
}

TEST(slerp_goes_the_short_way)
{
    gait_quat halfway =
        gait_quat_slerp(gait_quat_euler(0, 170, 0), gait_quat_euler(0, -170, 0), 0.5);
    assert_near(gait_quat_angle(halfway, gait_quat_euler(0, 180, 0)), 0, 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_c_library),
        cmocka_unit_test(takes_extreme_arguments),
        cmocka_unit_test(powers_are_as_good_as_the_c_librarys),
        cmocka_unit_test(familiar_powers_are_exact),
        cmocka_unit_test(powers_have_the_special_cases_of_c),
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(positive_yaw_turns_left_and_positive_pitch_looks_up),
        cmocka_unit_test(turns_from_any_direction_to_any_other),
        cmocka_unit_test(slerp_goes_the_short_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
