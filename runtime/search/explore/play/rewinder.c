#include "search/explore/play/rewinder.h"

#include "sim/difference.h"

bool gait_rewinder_save(gait_rewinder *rewinder, uint64_t leg, uint32_t ticks, gait_error *error)
{
    gait_tracker *tracker = rewinder->tracker;
    gait_text *difference = &rewinder->difference;
    gait_cached_state *state =
        gait_sim_save_difference(tracker->trial->run.sim, &tracker->trial->start, difference)
            ? gait_state_cache_add(&rewinder->cache, leg, ticks,
                                   sizeof(gait_tracking) + difference->size)
            : NULL;
    if (!state) return gait_fail_memory(error);
    memcpy(state->bytes, &tracker->now, sizeof(gait_tracking));
    memcpy(state->bytes + sizeof(gait_tracking), difference->bytes, difference->size);
    rewinder->unsaved = 0;
    return true;
}

static void restore(gait_tracker *tracker, const gait_cached_state *state)
{
    memcpy(&tracker->now, state->bytes, sizeof(gait_tracking));
    gait_sim_restore_difference(tracker->trial->run.sim, &tracker->trial->start,
                                state->bytes + sizeof(gait_tracking),
                                state->size - sizeof(gait_tracking));
}

/* Moves on to the leg that the next tick is in. */
static void find_leg(gait_rewinder *rewinder)
{
    for (; rewinder->ahead.count > 0; rewinder->ahead.count--) {
        gait_route_point end = rewinder->ahead.items[rewinder->ahead.count - 1];
        if (rewinder->at.leg != end.leg) {
            rewinder->at = (gait_route_point){end.leg, 0};
            rewinder->reader = (gait_route_reader){end.leg->steps, 0};
        }
        if (rewinder->at.ticks < end.ticks) return;
    }
}

bool gait_rewinder_aim(gait_rewinder *rewinder, gait_route_point point, gait_error *error)
{
    const gait_cached_state *state = NULL;
    rewinder->ahead.count = rewinder->unsaved = 0;
    for (; point.leg && !state; point = point.leg->from) {
        if (!gait_array_push(NULL, &rewinder->ahead, point)) return gait_fail_memory(error);
        state = gait_state_cache_find(&rewinder->cache, point);
    }
    if (state) {
        restore(rewinder->tracker, state);
        const gait_leg *leg = rewinder->ahead.items[rewinder->ahead.count - 1].leg;
        rewinder->at = (gait_route_point){leg, state->ticks};
        rewinder->reader = (gait_route_reader){leg->steps, state->ticks};
    } else {
        gait_tracker_restart(rewinder->tracker);
        rewinder->at = (gait_route_point){0};
    }
    find_leg(rewinder);
    return true;
}

bool gait_rewinder_tick(gait_rewinder *rewinder, gait_error *error)
{
    gait_tracker *tracker = rewinder->tracker;
    if (gait_tracker_tick(tracker, gait_route_read(&rewinder->reader)) == GAIT_TICK_FAILED) {
        *error = tracker->failure;
        return false;
    }
    rewinder->at.ticks++;
    bool is_there =
        rewinder->ahead.count == 1 && rewinder->at.ticks == rewinder->ahead.items[0].ticks;
    bool is_due = is_there || ++rewinder->unsaved >= GAIT_TICKS_BETWEEN_SAVES;
    if (is_due &&
        !gait_rewinder_save(rewinder, rewinder->at.leg->number, rewinder->at.ticks, error))
        return false;
    find_leg(rewinder);
    return true;
}

void gait_rewinder_free(gait_rewinder *rewinder)
{
    gait_state_cache_free(&rewinder->cache);
    gait_array_free(NULL, &rewinder->ahead);
    gait_text_free(&rewinder->difference);
}
