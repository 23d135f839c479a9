#include "game/history/presses.h"

#include "game/history/edit.h"
#include <inttypes.h>

static void put_held(gait_lane *lanes, gait_actions down, uint64_t tick)
{
    gait_watch_value held = {.kind = GAIT_WATCH_BOOLEAN, .number = 1};
    for (int action = 0; action < GAIT_MAX_ACTIONS && down >> action; action++) {
        if (down & gait_action_bit(action))
            gait_lane_put(&lanes[action], (gait_tick_range){tick, tick}, held);
    }
}

void gait_presses_read(const gait_history *history, gait_lane lanes[GAIT_MAX_ACTIONS])
{
    for (int action = 0; action < GAIT_MAX_ACTIONS; action++) lanes[action].spans.count = 0;
    uint64_t tick = gait_timeline_of(history).first;
    for (; tick <= history->last_tick; tick++) {
        const gait_sample *sample = gait_trail_sample(&history->trail, tick);
        if (sample) put_held(lanes, sample->down, tick);
    }

    gait_action_names *actions = gait_sim_actions(history->run->sim);
    const gait_redo *redo = &history->redo;
    gait_input input = redo->input;
    gait_record record;
    for (size_t at = redo->at; gait_record_next(&redo->records, &at, &record);) {
        if (record.kind == GAIT_RECORD_TICK && gait_input_decode(actions, &record, &input, NULL))
            put_held(lanes, input.down, tick++);
    }

    for (int action = 0; action < actions->count; action++) {
        lanes[action].kind = GAIT_LANE_ACTION;
        gait_copy_cut(lanes[action].name, sizeof lanes->name, actions->names[action]);
    }
}

gait_tick_range gait_press_room(const gait_history *history, const gait_lane *lane, size_t index)
{
    gait_timeline timeline = gait_timeline_of(history);
    const gait_span *press = &lane->spans.items[index];
    gait_tick_range room = {timeline.first + (press->ticks.first > timeline.first), timeline.last};
    if (index > 0) room.first = press[-1].ticks.last + 2;
    if (index + 1 < lane->spans.count) room.last = press[1].ticks.first - 2;
    return room;
}

static bool check_in_lane(const gait_history *history, const gait_lane *lane, gait_press_move move,
                          gait_error *error)
{
    const gait_span *press = gait_lane_at(lane, move.from.first);
    if (!press || press->ticks.first != move.from.first || press->ticks.last != move.from.last)
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "that press of `%s` has gone", lane->name);
    if (move.from.first == gait_timeline_of(history).first && move.to.first != move.from.first) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "that press of `%s` began before history does, so only its end can move",
                         lane->name);
    }
    gait_tick_range room = gait_press_room(history, lane, (size_t)(press - lane->spans.items));
    if (room.first <= move.to.first && move.to.first <= move.to.last && move.to.last <= room.last)
        return true;
    return gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "that press of `%s` has room from tick %" PRIu64 " to %" PRIu64
                     ", not from %" PRIu64 " to %" PRIu64,
                     lane->name, room.first, room.last, move.to.first, move.to.last);
}

bool gait_press_check(const gait_history *history, gait_press_move move, gait_error *error)
{
    if (history->read_only) return gait_fail_replay(error);
    gait_lane lanes[GAIT_MAX_ACTIONS] = {0};
    gait_presses_read(history, lanes);
    bool fits = check_in_lane(history, &lanes[move.action], move, error);
    for (int action = 0; action < GAIT_MAX_ACTIONS; action++) gait_lane_free(&lanes[action]);
    return fits;
}

uint64_t gait_press_move_start(const gait_history *history, gait_press_move move)
{
    uint64_t first = move.to.first < move.from.first ? move.to.first : move.from.first;
    return first > gait_timeline_of(history).first ? first - 1 : first;
}
