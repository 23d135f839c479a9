/* Each function brings its argument near zero, then sums a Taylor series. The calls left to
 * <math.h> (fmod, rint, frexp, ldexp, sqrt) have exactly one right answer. */
#include "base/math/exact_math.h"

#include "base/memory/bytes.h"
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

/* A number to twice a double's precision. A power needs it, since the exponent multiplies the
 * logarithm's error. */
typedef struct {
    double high, low;
} double_double;

/* Exact, if `large` is zero or no smaller than `small`. */
static inline double_double ordered_sum(double large, double small)
{
    double sum = large + small;
    return (double_double){sum, small - (sum - large)};
}

static inline double_double exact_sum(double a, double b)
{
    double sum = a + b, from_b = sum - a;
    return (double_double){sum, (a - (sum - from_b)) + (b - from_b)};
}

/* Dekker's product: the halves of two doubles multiply with no rounding. */
static inline double_double exact_product(double a, double b)
{
    const double splitter = 0x1p27 + 1.0;
    double a_high = a * splitter - (a * splitter - a), a_low = a - a_high;
    double b_high = b * splitter - (b * splitter - b), b_low = b - b_high;
    double product = a * b;
    return (double_double){product, a_high * b_high - product + a_high * b_low + a_low * b_high +
                                        a_low * b_low};
}

static double_double wide_product(double_double a, double_double b)
{
    double_double product = exact_product(a.high, b.high);
    return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

/* Logarithms are counted in steps of ln(2) / 32. A whole multiple of STEP_HIGH is exact. */
enum { STEPS = 32 };
static const double STEP_HIGH = 0x1.62e42fefap-6, STEP_LOW = 0x1.cf79abc9e3b3ap-45;

/* 2^(i / 32) */
static const double_double STEP_POWERS[STEPS] = {
    {0x1p+0, 0.0},
    {0x1.059b0d3158574p+0, 0x1.d73e2a475b465p-55},
    {0x1.0b5586cf9890fp+0, 0x1.8a62e4adc610bp-54},
    {0x1.11301d0125b51p+0, -0x1.6c51039449b3ap-54},
    {0x1.172b83c7d517bp+0, -0x1.19041b9d78a76p-55},
    {0x1.1d4873168b9aap+0, 0x1.e016e00a2643cp-54},
    {0x1.2387a6e756238p+0, 0x1.9b07eb6c70573p-54},
    {0x1.29e9df51fdee1p+0, 0x1.612e8afad1255p-55},
    {0x1.306fe0a31b715p+0, 0x1.6f46ad23182e4p-55},
    {0x1.371a7373aa9cbp+0, -0x1.63aeabf42eae2p-54},
    {0x1.3dea64c123422p+0, 0x1.ada0911f09ebcp-55},
    {0x1.44e086061892dp+0, 0x1.89b7a04ef80dp-59},
    {0x1.4bfdad5362a27p+0, 0x1.d4397afec42e2p-56},
    {0x1.5342b569d4f82p+0, -0x1.07abe1db13cadp-55},
    {0x1.5ab07dd485429p+0, 0x1.6324c054647adp-54},
    {0x1.6247eb03a5585p+0, -0x1.383c17e40b497p-54},
    {0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54},
    {0x1.71f75e8ec5f74p+0, -0x1.16e4786887a99p-55},
    {0x1.7a11473eb0187p+0, -0x1.41577ee04992fp-55},
    {0x1.82589994cce13p+0, -0x1.d4c1dd41532d8p-54},
    {0x1.8ace5422aa0dbp+0, 0x1.6e9f156864b27p-54},
    {0x1.93737b0cdc5e5p+0, -0x1.75fc781b57ebcp-57},
    {0x1.9c49182a3f09p+0, 0x1.c7c46b071f2bep-56},
    {0x1.a5503b23e255dp+0, -0x1.d2f6edb8d41e1p-54},
    {0x1.ae89f995ad3adp+0, 0x1.7a1cd345dcc81p-54},
    {0x1.b7f76f2fb5e47p+0, -0x1.5584f7e54ac3bp-56},
    {0x1.c199bdd85529cp+0, 0x1.11065895048ddp-55},
    {0x1.cb720dcef9069p+0, 0x1.503cbd1e949dbp-56},
    {0x1.d5818dcfba487p+0, 0x1.2ed02d75b3707p-55},
    {0x1.dfc97337b9b5fp+0, -0x1.1a5cd4f184b5cp-54},
    {0x1.ea4afa2a490dap+0, -0x1.e9c23179c2893p-54},
    {0x1.f50765b6e454p+0, 0x1.9d3e12dd8a18bp-54},
};

/* The nearest whole number. Far quicker than rint on a processor with no instruction for that. */
static inline double nearest(double x)
{
    return x + 0x1.8p52 - 0x1.8p52;
}

/* ldexp, quicker where 2^doublings is a normal double. */
static inline double doubled(double x, int doublings)
{
    if (doublings < -1022 || doublings > 1023) return ldexp(x, doublings);
    return x * gait_double_from_bits((uint64_t)(doublings + 1023) << 52);
}

/* Of a finite `x` above zero. */
static double_double wide_log(double x)
{
    int doublings;
    double fraction = frexp(x, &doublings);
    /* A cubic that is within a tenth of a step of the logarithm, and exact at both ends. */
    double rise = 2.0 * fraction - 1.0;
    int step = (int)(0.5 + rise * (45.5 + rise * (-18.5 + rise * 5.0)));
    double steps = (doublings - 1) * STEPS + step;

    /* What is left is 2 atanh(ratio), where the ratio is (scaled - known) / (scaled + known). */
    double scaled = step == STEPS ? fraction : 2.0 * fraction;
    double_double known = STEP_POWERS[step % STEPS], sum = exact_sum(scaled, known.high);
    double difference = scaled - known.high, ratio = (difference - known.low) / sum.high;
    double_double back = exact_product(ratio, sum.high);
    double missed = difference - back.high - known.low - back.low - ratio * (sum.low + known.low);
    double square = ratio * ratio, ratio_low = missed / sum.high;
    double series = square * (1 / 3.0 + square * (1 / 5.0 + square * (1 / 7.0 + square / 9.0)));

    double_double log = ordered_sum(steps * STEP_HIGH, 2.0 * ratio);
    double rest = 2.0 * (ratio * series + ratio_low * (1.0 + square));
    return ordered_sum(log.high, log.low + steps * STEP_LOW + rest);
}

/* For `x` within 800 of zero. */
static double wide_exp(double_double x)
{
    double steps = nearest(x.high * (1.0 / STEP_HIGH));
    double_double rest = exact_sum(x.high - steps * STEP_HIGH, x.low - steps * STEP_LOW);
    double t = rest.high, tail = 1 / 120.0 + t * (1 / 720.0 + t * (1 / 5040.0 + t / 40320.0));
    double series = t * t * (1 / 2.0 + t * (1 / 6.0 + t * (1 / 24.0 + t * tail)));

    /* known * (1 + t + series), with the two large terms exact. */
    int step = (int)((unsigned)(int)steps % STEPS);
    double_double known = STEP_POWERS[step], change = exact_product(known.high, t);
    double_double sum = ordered_sum(known.high, change.high);
    double small = sum.low + change.low + (known.low + known.high * rest.low) * (1.0 + t);
    return doubled(sum.high + (small + known.high * series), ((int)steps - step) / STEPS);
}

/* A small whole power can lie exactly between two doubles, and multiplying out finds that. */
static double whole_power(double x, unsigned exponent)
{
    double_double result = {x, 0.0};
    unsigned bit = 1;
    while (bit * 2 <= exponent) bit *= 2;
    while ((bit /= 2) > 0) {
        result = wide_product(result, result);
        if (exponent & bit) result = wide_product(result, (double_double){x, 0.0});
    }
    return result.high;
}

/* For a finite `x` above zero, and a `y` that is a number. */
static double positive_power(double x, double y)
{
    if (x == 1.0) return 1.0;
    if (y == 0.5) return sqrt(x);
    if (y >= 1.0 && y <= 36.0 && y == (int)y && x > 0x1p-24 && x < 0x1p24) {
        return whole_power(x, (unsigned)y);
    }
    double_double log = wide_log(x);
    if (fabs(log.high * y) > 800.0) return log.high * y > 0.0 ? HUGE_VAL : 0.0;
    double_double product = exact_product(log.high, y);
    return wide_exp((double_double){product.high, product.low + log.low * y});
}

double gait_pow(double x, double y)
{
    if (y == 2.0) return x * x;
    if (x > 0.0 && x < HUGE_VAL && y == y) return positive_power(x, y);
    if (y == 0.0 || x == 1.0) return 1.0;
    if (isnan(x) || isnan(y)) return (double)NAN;

    bool is_edge = x == 0.0 || isinf(x);
    if (!is_edge && y != floor(y)) return (double)NAN;
    double size = !is_edge ? positive_power(-x, y) : (x == 0.0) == (y > 0.0) ? 0.0 : HUGE_VAL;
    return signbit(x) && fabs(fmod(y, 2.0)) == 1.0 ? -size : size;
}
