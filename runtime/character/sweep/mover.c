#include "character/sweep/mover.h"

#include "character/sweep/lip.h"

enum { MAX_LIPS = 4 };

bool gait_advance_past_lips(gait_mover *mover, gait_vec3 displacement, gait_overlap_rule rule,
                            gait_surface_hit *hit)
{
    gait_local_shape *box = &mover->shape;
    for (int i = 0; i < MAX_LIPS; i++) {
        gait_lip lip;
        if (!gait_find_lip(&mover->nearby, &mover->limits, box, hit, displacement,
                           mover->least_ledge, &lip)) {
            break;
        }
        box->center = v3_add(box->center, lip.way);
        mover->sidestep = v3_add(mover->sidestep, lip.way);
        double done = hit->t;
        if (lip.side.y < mover->limits.min_up) {
            double ahead = v3_dot(lip.way, displacement) / v3_length_squared(displacement);
            done = gait_clamp(done + ahead, done, 1.0);
        } else if (v3_dot(lip.side, displacement) < 0.0) {
            /* It is on top, and what it meets now is that ground. */
            hit->closest =
                (gait_closest){v3_add(hit->closest.point, lip.way), lip.side, .gap = 0.0};
            break;
        }
        gait_vec3 rest = v3_scale(displacement, 1.0 - done);
        bool stopped = gait_mover_sweep(mover, box, rest, rule, hit);
        box->center = v3_along(box->center, rest, stopped ? hit->t : 1.0);
        if (!stopped) return false;
        hit->t = done + (1.0 - done) * hit->t;
    }
    return true;
}
