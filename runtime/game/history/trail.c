#include "game/history/trail.h"

#include "sim/placement.h"
#include <string.h>

static bool has_tick(const gait_trail *trail, uint64_t tick)
{
    return tick >= trail->first && tick - trail->first < trail->samples.count;
}

const gait_sample *gait_trail_sample(const gait_trail *trail, uint64_t tick)
{
    return has_tick(trail, tick) ? &trail->samples.items[tick - trail->first] : NULL;
}

void gait_trail_put(gait_trail *trail, uint64_t tick, gait_sample sample)
{
    uint64_t end = trail->first + trail->samples.count;
    if (tick < end) return;
    if (tick > end) {
        trail->first = tick;
        trail->samples.count = 0;
    }
    (void)gait_array_push(NULL, &trail->samples, sample);
}

void gait_trail_sample_player(gait_trail *trail, const gait_actors *actors,
                              const gait_actor *player, const gait_sim_time *now)
{
    const gait_walker *walker = gait_actor_walker(actors, player);
    gait_sample sample = {.position = walker->state->position,
                          .velocity = walker->velocity,
                          .time = gait_sim_seconds(now),
                          .yaw = walker->yaw,
                          .grounded = walker->state->grounded};
    if (has_tick(trail, now->ticks - 1)) {
        const gait_sample *before = gait_trail_sample(trail, now->ticks - 1);
        gait_vec3 carried = gait_walker_ground_velocity(&actors->scene->dynamics, walker);
        gait_vec3 expected = v3_along(before->position, v3_add(sample.velocity, carried),
                                      sample.time - before->time);
        sample.teleported = v3_distance(expected, sample.position) > GAIT_TELEPORT_DISTANCE;
        sample.took_off = !sample.teleported && before->grounded && !sample.grounded;
        sample.landed =
            !sample.teleported && !before->grounded && sample.grounded && now->ticks > 1;
    }
    gait_trail_put(trail, now->ticks, sample);
}

void gait_trail_drop_before(gait_trail *trail, uint64_t tick)
{
    if (tick <= trail->first || trail->samples.count == 0) return;
    size_t old = (size_t)(tick - trail->first);
    if (old > trail->samples.count) old = trail->samples.count;
    trail->samples.count -= old;
    trail->first += old;
    memmove(trail->samples.items, trail->samples.items + old,
            trail->samples.count * sizeof(gait_sample));
}

void gait_trail_drop_from(gait_trail *trail, uint64_t tick)
{
    if (tick < trail->first) trail->first = tick;
    if (tick - trail->first < trail->samples.count)
        trail->samples.count = (size_t)(tick - trail->first);
}

void gait_trail_free(gait_trail *trail)
{
    gait_array_free(NULL, &trail->samples);
}
