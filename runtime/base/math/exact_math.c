/* Each function brings its argument near zero, then sums a Taylor series. The calls left to
 * <math.h> (fmod, rint, frexp, ldexp, sqrt) have exactly one right answer. */
#include "base/math/exact_math.h"

#include "base/memory/memory.h"
#include <math.h>

/* Split so that a whole multiple of the leading part has no rounding error. */
static const double HALF_PI_HIGH = 0x1.921fb544p0, HALF_PI_MIDDLE = 0x1.0b4611a6p-34,
                    HALF_PI_LOW = 0x1.3198a2e037073p-69;
static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

static double polynomial(double x, const double *coefficients, size_t count)
{
    double sum = coefficients[count - 1];
    for (size_t i = count - 1; i > 0; i--) sum = sum * x + coefficients[i - 1];
    return sum;
}

/* Of the angle `quarters` * pi / 2 + x, where x is within pi / 4 of zero. */
static void sin_cos_reduced(double quarters, double x, double *sine, double *cosine)
{
    static const double SINE[] = {
        -1 / 6.0,        1 / 120.0,        -1 / 5040.0,          1 / 362880.0,
        -1 / 39916800.0, 1 / 6227020800.0, -1 / 1307674368000.0, 1 / 355687428096000.0};
    static const double COSINE[] = {
        -1 / 2.0,       1 / 24.0,        -1 / 720.0,         1 / 40320.0,
        -1 / 3628800.0, 1 / 479001600.0, -1 / 87178291200.0, 1 / 20922789888000.0};
    double square = x * x;
    double s = x + x * square * polynomial(square, SINE, GAIT_COUNT(SINE));
    double c = 1.0 + square * polynomial(square, COSINE, GAIT_COUNT(COSINE));
    const double sines[] = {s, c, 0.0 - s, 0.0 - c};
    unsigned quadrant = isfinite(quarters) ? (unsigned)(int)quarters : 0;
    *sine = sines[quadrant & 3];
    *cosine = sines[(quadrant + 1) & 3];
}

void gait_sin_cos_degrees(double degrees, double *sine, double *cosine)
{
    if (!(fabs(degrees) < 1e6)) degrees = fmod(degrees, 360.0);
    double quarters = rint(degrees / 90.0);
    sin_cos_reduced(quarters, gait_radians(degrees - quarters * 90.0), sine, cosine);
}

static void sin_cos(double x, double *sine, double *cosine)
{
    if (!(fabs(x) < 1e6)) x = fmod(x, 2.0 * GAIT_PI);
    double quarters = rint(x * (2.0 / GAIT_PI));
    double rest = x - quarters * HALF_PI_HIGH - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_LOW;
    sin_cos_reduced(quarters, rest, sine, cosine);
}

double gait_sin(double x)
{
    double sine, cosine;
    sin_cos(x, &sine, &cosine);
    return sine;
}

double gait_cos(double x)
{
    double sine, cosine;
    sin_cos(x, &sine, &cosine);
    return cosine;
}

double gait_tan(double x)
{
    double sine, cosine;
    sin_cos(x, &sine, &cosine);
    return sine / cosine;
}

/* x + x * y / 3 + x * y^2 / 5 + ...: atan(x) if y is -x^2, atanh(x) if it is x^2. For |x| < 0.18.
 */
static double odd_series(double x, double y)
{
    static const double ODD[] = {1 / 3.0,  1 / 5.0,  1 / 7.0,  1 / 9.0,  1 / 11.0,
                                 1 / 13.0, 1 / 15.0, 1 / 17.0, 1 / 19.0, 1 / 21.0};
    return x + x * y * polynomial(y, ODD, GAIT_COUNT(ODD));
}

/* For x from 0 to 1, measured from the nearest quarter. */
static double atan_unit(double x)
{
    static const double OF_QUARTERS[] = {0.0, 0.24497866312686414, 0.4636476090008061,
                                         0.6435011087932844, GAIT_PI / 4.0};
    double quarters = rint(x * 4.0), known = quarters / 4.0;
    double rest = (x - known) / (1.0 + x * known);
    return OF_QUARTERS[(int)quarters] + odd_series(rest, -rest * rest);
}

double gait_atan2(double y, double x)
{
    if (isnan(x) || isnan(y)) return x + y;
    double rise = fabs(y), run = fabs(x), angle;
    if (rise == run) {
        angle = rise == 0.0 ? 0.0 : GAIT_PI / 4.0;
    } else {
        angle = rise < run ? atan_unit(rise / run) : GAIT_PI / 2.0 - atan_unit(run / rise);
    }
    return copysign(signbit(x) ? GAIT_PI - angle : angle, y);
}

double gait_asin(double x)
{
    return gait_atan2(x, sqrt((1.0 - x) * (1.0 + x)));
}

double gait_acos(double x)
{
    return gait_atan2(sqrt((1.0 - x) * (1.0 + x)), x);
}

double gait_exp(double x)
{
    static const double TERMS[] = {1.0,
                                   1 / 2.0,
                                   1 / 6.0,
                                   1 / 24.0,
                                   1 / 120.0,
                                   1 / 720.0,
                                   1 / 5040.0,
                                   1 / 40320.0,
                                   1 / 362880.0,
                                   1 / 3628800.0,
                                   1 / 39916800.0,
                                   1 / 479001600.0,
                                   1 / 6227020800.0};
    if (isnan(x)) return x;
    if (fabs(x) > 800.0) return x > 0.0 ? HUGE_VAL : 0.0;
    double doublings = rint(x / (LN2_HIGH + LN2_LOW));
    double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    return ldexp(1.0 + rest * polynomial(rest, TERMS, GAIT_COUNT(TERMS)), (int)doublings);
}

double gait_log(double x)
{
    if (x == 0.0) return -HUGE_VAL;
    if (x < 0.0) return (double)NAN;
    if (!isfinite(x)) return x;
    int doublings;
    double near_one = frexp(x, &doublings);
    if (near_one < sqrt(0.5)) {
        near_one *= 2.0;
        doublings--;
    }
    double ratio = (near_one - 1.0) / (near_one + 1.0);
    return doublings * LN2_HIGH + (2.0 * odd_series(ratio, ratio * ratio) + doublings * LN2_LOW);
}
