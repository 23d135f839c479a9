#include "character/sweep/slide.h"

/* `skipped` is left out, and may be NULL. */
static void refresh(gait_touched *touched, const gait_mover *mover, const gait_surface *skipped)
{
    size_t kept = 0;
    for (size_t i = 0; i < touched->count; i++) {
        if (skipped && gait_surface_same(&touched->surfaces[i], skipped)) continue;
        gait_closest touch = gait_surface_closest(&touched->surfaces[i], &mover->capsule);
        if (touch.gap > mover->tolerance.touch) continue;
        if (kept != i) touched->surfaces[kept] = touched->surfaces[i];
        touched->ground[kept] = touched->ground[i];
        touched->normals[kept++] = touch.normal;
    }
    touched->count = kept;
}

void gait_touched_refresh(gait_touched *touched, const gait_mover *mover)
{
    refresh(touched, mover, NULL);
    touched->center = mover->capsule.center;
}

bool gait_touched_add(gait_touched *touched, const gait_mover *mover, const gait_strike *strike,
                      bool ground)
{
    if (touched->count > 0 && !v3_equal(touched->center, mover->capsule.center)) {
        refresh(touched, mover, &strike->surface);
    }
    touched->center = mover->capsule.center;
    size_t at = 0;
    while (at < touched->count && !gait_surface_same(&touched->surfaces[at], &strike->surface))
        at++;
    if (at == GAIT_MAX_TOUCHED) return false;
    if (at == touched->count) {
        touched->surfaces[touched->count++] = strike->surface;
    } else if (v3_equal(touched->normals[at], strike->touch.normal) &&
               touched->ground[at] == ground) {
        return false;
    }
    touched->normals[at] = strike->touch.normal;
    touched->ground[at] = ground;
    return true;
}

void gait_slide(gait_mover *mover, gait_vec3 wish)
{
    gait_touched touched;
    touched.count = 0;
    gait_vec3 way = wish;
    gait_strike strike;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &strike)) return;
        if (!gait_touched_add(&touched, mover, &strike, false)) return;
        wish = v3_scale(wish, 1.0 - strike.t);
        way = gait_project(wish, touched.normals, touched.count).kept;
    }
}

void gait_slide_out(gait_mover *mover, gait_vec3 direction, double depth, gait_overlap_rule rule,
                    double min_gain)
{
    gait_touched touched;
    touched.count = 0;
    gait_strike strike;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        gait_vec3 way = gait_project(direction, touched.normals, touched.count).kept;
        double gain = v3_dot(way, direction);
        if (gain < min_gain) return;
        if (!gait_advance(mover, v3_scale(way, depth / gain), rule, &strike)) return;
        if (!gait_touched_add(&touched, mover, &strike, false)) return;
        depth *= 1.0 - strike.t;
    }
}
