#include "dynamics/bodies/sleep.h"

#include "collision/world/collider.h"
#include "dynamics/bodies/island.h"

/* A body sleeps once it has strayed no further than this for so long. Its speed would not do as the
 * test: the top of a stack trembles on the spot. */
static const double RESTING_RANGE = 0.01, TIME_TO_SLEEP = 0.5;

/* One that is truly still need not wait so long, unless the solver is yet to find out whether it
 * stands. */
static const double STILL_RANGE = 0.0005, STILL_SPEED = 0.02, TIME_TO_SLEEP_IF_STILL = 0.15;

/* How far beyond all else a falling body is lost. */
static const double LOST_DISTANCE = 1000.0;

bool gait_bodies_are_awake(const gait_dynamics *dynamics)
{
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        if (!dynamics->bodies.items[i].asleep) return true;
    }
    return false;
}

void gait_sleep_if_resting(gait_active_set *set)
{
    for (uint32_t i = 0; i < set->count; i++) {
        gait_active *active = &set->actives[i];
        gait_body *body = active->body;
        double range = v3_length(body->strayed) + v3_length(body->twisted) * body->outer_radius;
        bool floats = v3_equal(gait_body_pull(body, set->gravity), GAIT_ZERO) && range < 1e-6;
        if (active->touching ? range < RESTING_RANGE : floats) {
            body->time_at_rest += set->dt;
        } else {
            gait_body_wake(body);
        }
        bool is_still = range < STILL_RANGE && v3_length(body->velocity.linear) < STILL_SPEED;
        double wait = is_still && !gait_island_of(active)->approximate ? TIME_TO_SLEEP_IF_STILL
                                                                       : TIME_TO_SLEEP;
        if (active->restless || body->time_at_rest < wait) gait_island_of(active)->restless = true;
    }
    for (uint32_t i = 0; i < set->count; i++) {
        if (gait_island_of(&set->actives[i])->restless) continue;
        set->actives[i].body->asleep = true;
        set->actives[i].body->velocity = (gait_velocity){GAIT_ZERO, GAIT_ZERO};
    }
}

/* The heights between which lies all that is not a body. False if there is nothing. */
static bool find_scenery(const gait_dynamics *dynamics, double *low, double *high)
{
    const gait_collider *colliders = dynamics->world->colliders.items;
    *low = HUGE_VAL;
    *high = -HUGE_VAL;
    for (size_t slot = 1; slot < dynamics->world->colliders.count; slot++) {
        if (colliders[slot].id.slot == 0 || gait_body_of(dynamics, colliders[slot].id)) continue;
        gait_bounds bounds = gait_collider_bounds(&colliders[slot]);
        *low = gait_min(*low, bounds.min.y);
        *high = gait_max(*high, bounds.max.y);
    }
    return *low <= *high;
}

void gait_sleep_if_lost(gait_dynamics *dynamics)
{
    double low, high;
    if (!gait_bodies_are_awake(dynamics) || !find_scenery(dynamics, &low, &high)) return;
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_body *body = &dynamics->bodies.items[i];
        double pull = dynamics->gravity * body->gravity_scale, rise = body->velocity.linear.y;
        double y = gait_dynamics_pose(dynamics, body->id).position.y;
        bool is_lost = rise < 0.0 ? pull > 0.0 && y < low - LOST_DISTANCE
                                  : pull < 0.0 && y > high + LOST_DISTANCE;
        if (!is_lost) continue;
        body->asleep = true;
        body->velocity = (gait_velocity){GAIT_ZERO, GAIT_ZERO};
    }
}
