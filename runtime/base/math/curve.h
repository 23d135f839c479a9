/* A smooth function through a few keys. It never overshoots them, and is flat beyond the ends. */
#ifndef GAIT_BASE_MATH_CURVE_H
#define GAIT_BASE_MATH_CURVE_H

#include <gait/base.h>

enum { GAIT_MAX_CURVE_KEYS = 32 };

typedef struct {
    double x, y;
} gait_curve_key;

/* It has at least one key, and their x rises. */
typedef struct {
    size_t count;
    gait_curve_key keys[GAIT_MAX_CURVE_KEYS];
} gait_curve;

/* `x` may be infinite, but not NaN. The same bits on every system. */
double gait_curve_at(const gait_curve_key *keys, size_t count, double x);

bool gait_curves_equal(const gait_curve *a, const gait_curve *b);

/* Puts a key in its place by x, and gives its index. False if the curve is full, or has that x. */
bool gait_curve_insert(gait_curve *curve, gait_curve_key key, size_t *index);

/* False for the only key, which stays. */
bool gait_curve_remove(gait_curve *curve, size_t index);

#endif
