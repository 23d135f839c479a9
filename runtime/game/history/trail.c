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

/* False if it has the tick already, or there is no memory. */
static bool put(gait_trail *trail, uint64_t tick, const gait_sample *sample)
{
    uint64_t end = trail->first + trail->samples.count;
    if (tick < end) return false;
    if (tick > end) {
        gait_trail_drop_from(trail, 0);
        trail->first = tick;
    }
    return gait_array_push(NULL, &trail->samples, *sample);
}

static const char *move_of(lua_State *L, const gait_actor *player, bool grounded)
{
    const char *name = grounded ? "ground" : "air";
    lua_rawgeti(L, LUA_REGISTRYINDEX, player->state);
    lua_pushliteral(L, "move");
    if (lua_rawget(L, -2) == LUA_TSTRING) name = lua_tostring(L, -1);
    lua_pop(L, 2);
    return name;
}

const char *gait_move_name(const gait_run *run)
{
    const gait_actor *player = gait_run_player(run);
    const gait_walker *walker = gait_actor_walker(gait_sim_actors(run->sim), player);
    return move_of(gait_sim_lua(run->sim), player, walker->state->grounded);
}

static void put_watch(void *user, const char *name, gait_watch_value value)
{
    gait_trail *trail = user;
    uint64_t tick = trail->first + trail->samples.count - 1;
    gait_lanes_put_watch(&trail->lanes, name, (gait_tick_range){tick, tick}, value);
}

static void put_watches(gait_trail *trail, const gait_run *run, const gait_viewer *viewer)
{
    gait_watches_visit(gait_sim_lua(run->sim), NULL, put_watch, trail);
    if (!viewer) return;
    /* When ticks are run again, so is the camera, but no other frame code: its watches are old. */
    const char *only = run->outputs->quiet ? gait_viewer_camera(viewer)->path : NULL;
    if (only || !run->outputs->quiet)
        gait_watches_visit(gait_viewer_lua(viewer), only, put_watch, trail);
}

void gait_trail_add(gait_trail *trail, const gait_run *run, gait_viewer *viewer)
{
    const gait_actors *actors = gait_sim_actors(run->sim);
    const gait_actor *player = gait_run_player(run);
    const gait_walker *walker = gait_actor_walker(actors, player);
    const gait_sim_time *now = gait_sim_now(run->sim);
    gait_sample sample = {.position = walker->state->position,
                          .velocity = walker->velocity,
                          .up = walker->state->up,
                          .camera = viewer ? gait_viewer_view(viewer)->position : GAIT_ZERO,
                          .time = gait_sim_seconds(now),
                          .yaw = walker->yaw,
                          .down = run->state->input.down,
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
    if (!put(trail, now->ticks, &sample)) return;

    gait_watch_value move = {.kind = GAIT_WATCH_TEXT,
                             .text = move_of(gait_sim_lua(run->sim), player, sample.grounded)};
    gait_lane_put(&trail->lanes.move, (gait_tick_range){now->ticks, now->ticks}, move);
    put_watches(trail, run, viewer);
}

void gait_trail_copy(gait_trail *to, const gait_trail *from, gait_tick_range ticks)
{
    if (ticks.first < from->first) ticks.first = from->first;
    for (uint64_t tick = ticks.first; tick <= ticks.last && has_tick(from, tick); tick++)
        put(to, tick, gait_trail_sample(from, tick));
    gait_lanes_copy(&to->lanes, &from->lanes, ticks);
}

void gait_trail_drop_before(gait_trail *trail, uint64_t tick)
{
    if (tick <= trail->first || trail->samples.count == 0) return;
    gait_lanes_drop_before(&trail->lanes, tick);
    size_t old = (size_t)(tick - trail->first);
    if (old > trail->samples.count) old = trail->samples.count;
    trail->samples.count -= old;
    trail->first += old;
    memmove(trail->samples.items, trail->samples.items + old,
            trail->samples.count * sizeof(gait_sample));
}

void gait_trail_drop_from(gait_trail *trail, uint64_t tick)
{
    gait_lanes_drop_from(&trail->lanes, tick);
    if (tick < trail->first) trail->first = tick;
    if (tick - trail->first < trail->samples.count)
        trail->samples.count = (size_t)(tick - trail->first);
}

void gait_trail_free(gait_trail *trail)
{
    gait_array_free(NULL, &trail->samples);
    gait_lanes_free(&trail->lanes);
}
