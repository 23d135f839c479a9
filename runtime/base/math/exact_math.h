/* The C library's sine, exponential and their kin differ in the last bit between systems, and even
 * between processors, which would break replays. These use only + - * / and sqrt, so they give
 * the same bits everywhere. The simulation uses no others. */
#ifndef GAIT_BASE_MATH_EXACT_MATH_H
#define GAIT_BASE_MATH_EXACT_MATH_H

#define GAIT_PI 3.14159265358979323846

static inline double gait_radians(double degrees)
{
    return degrees * (GAIT_PI / 180.0);
}

static inline double gait_degrees(double radians)
{
    return radians * (180.0 / GAIT_PI);
}

/* Exact at multiples of 90 degrees. */
void gait_sin_cos_degrees(double degrees, double *sine, double *cosine);

/* In radians, as in <math.h>. */
double gait_sin(double x);
double gait_cos(double x);
double gait_tan(double x);
double gait_asin(double x);
double gait_acos(double x);
double gait_atan2(double y, double x);

double gait_exp(double x);
double gait_log(double x);

/* With pow's special cases. Nearly always the double nearest to the true power, and otherwise the
 * next one. */
double gait_pow(double x, double y);

#endif
