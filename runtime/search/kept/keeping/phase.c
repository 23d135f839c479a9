#include "search/kept/keeping/phase.h"

#include "base/math/exact_math.h"

static const double SEARCH_SECONDS = 90.0, ALIKE = 1e-3, NEAR = 0.1;

/* About how far apart a rider would be on the two, now and a moment later. */
static double difference(const gait_nearby_platform *wanted, const gait_platform *platform)
{
    return v3_distance(wanted->pose.position, platform->reached.position) +
           gait_radians(gait_quat_angle(wanted->pose.rotation, platform->reached.rotation)) +
           0.25 * (v3_distance(wanted->velocity.linear, platform->velocity.linear) +
                   v3_distance(wanted->velocity.angular, platform->velocity.angular));
}

bool gait_find_phase(gait_fixture *fixture, const gait_nearby_platform *wanted, double earliest,
                     double *time)
{
    gait_sim *sim = gait_game_sim(fixture->game);
    const gait_dynamics *dynamics = &gait_sim_scene(sim)->dynamics;
    double best = NEAR;
    gait_error error;
    gait_sim_restore(sim, &fixture->tuned);
    while (best > ALIKE && gait_game_time(fixture->game) < earliest + SEARCH_SECONDS &&
           gait_sim_step(sim, &(gait_input){0}, NULL, &error)) {
        double now = gait_game_time(fixture->game);
        for (size_t i = 0; now >= earliest && i < dynamics->platforms.count; i++) {
            double off = difference(wanted, &dynamics->platforms.items[i]);
            if (off >= best) continue;
            best = off;
            *time = now;
        }
    }
    return best < NEAR;
}
