/* Cubic Hermite pieces, with the slopes of Fritsch and Butland: at each key a weighted harmonic
 * mean of the chords on its two sides, and zero where the curve turns. */
#include "base/math/curve.h"

#include "base/math/vec3.h"
#include <string.h>

/* The slope at `key`, as a multiple of the chord from there to `across`. It is from 0 to 3, which
 * is what keeps a piece from overshooting. As a ratio it is finite however close the keys are. */
static double relative_slope(gait_curve_key beyond, gait_curve_key key, gait_curve_key across)
{
    double run = across.x - key.x, other_run = key.x - beyond.x;
    double own = (across.y - key.y) * other_run, other = (key.y - beyond.y) * run;
    if (own == 0.0 || other == 0.0 || (own > 0.0) != (other > 0.0)) return 0.0;
    double share = run / (run + other_run);
    return 3.0 * other / ((1.0 + share) * own + (2.0 - share) * other);
}

double gait_curve_at(const gait_curve_key *keys, size_t count, double x)
{
    if (x <= keys[0].x) return keys[0].y;
    if (x >= keys[count - 1].x) return keys[count - 1].y;
    size_t next = 1;
    while (keys[next].x <= x) next++;

    /* The ends leave along their chords, so two keys give a straight line. */
    gait_curve_key a = keys[next - 1], b = keys[next];
    double leaving = next > 1 ? relative_slope(keys[next - 2], a, b) : 1.0;
    double arriving = next + 1 < count ? relative_slope(keys[next + 1], b, a) : 1.0;
    double t = (x - a.x) / (b.x - a.x), rest = 1.0 - t;
    double eased = t + t * rest * ((leaving - 1.0) * rest - (arriving - 1.0) * t);
    return gait_clamp(a.y + (b.y - a.y) * eased, gait_min(a.y, b.y), gait_max(a.y, b.y));
}

bool gait_curves_equal(const gait_curve *a, const gait_curve *b)
{
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = a->keys[i].x == b->keys[i].x && a->keys[i].y == b->keys[i].y;
    return same;
}

bool gait_curve_insert(gait_curve *curve, gait_curve_key key, size_t *index)
{
    size_t at = 0;
    while (at < curve->count && curve->keys[at].x < key.x) at++;
    if (curve->count == GAIT_MAX_CURVE_KEYS || (at < curve->count && curve->keys[at].x == key.x))
        return false;
    memmove(&curve->keys[at + 1], &curve->keys[at], (curve->count++ - at) * sizeof key);
    curve->keys[at] = key;
    *index = at;
    return true;
}

bool gait_curve_remove(gait_curve *curve, size_t index)
{
    if (curve->count == 1) return false;
    curve->count--;
    memmove(&curve->keys[index], &curve->keys[index + 1],
            (curve->count - index) * sizeof curve->keys[0]);
    return true;
}
