#include "game/analysis/lane_list.h"

#include <string.h>

void gait_lane_list_read(gait_lane_list *list, const gait_history *history)
{
    const gait_lanes *lanes = &history->trail.lanes;
    list->reach = gait_timeline_of(history);
    list->last_run = history->last_tick;
    list->count = 0;
    list->items[list->count++] = &lanes->move;
    gait_presses_read(history, list->actions);
    for (size_t i = 0; i < GAIT_MAX_ACTIONS; i++) {
        if (list->actions[i].spans.count > 0) list->items[list->count++] = &list->actions[i];
    }
    for (size_t i = 0; i < lanes->watches.count; i++)
        list->items[list->count++] = &lanes->watches.items[i];
}

void gait_lane_list_free(gait_lane_list *list)
{
    for (size_t i = 0; i < GAIT_MAX_ACTIONS; i++) gait_lane_free(&list->actions[i]);
    list->count = 0;
}

const gait_lane *gait_lane_list_find(const gait_lane_list *list, gait_lane_kind kind,
                                     const char *name)
{
    for (size_t i = 0; i < list->count; i++) {
        const gait_lane *lane = list->items[i];
        if (lane->kind == kind && strcmp(lane->name, name) == 0) return lane;
    }
    return NULL;
}

bool gait_lane_list_step(const gait_lane_list *list, const gait_lane *only, bool forward,
                         uint64_t *tick)
{
    uint64_t from = *tick;
    for (size_t i = 0; i < list->count; i++) {
        const gait_lane *lane = list->items[i];
        uint64_t last = lane->kind == GAIT_LANE_ACTION ? list->reach.last : list->last_run;
        for (size_t k = 0; (!only || lane == only) && k < 2 * lane->spans.count; k++) {
            const gait_span *span = &lane->spans.items[k / 2];
            uint64_t edge = k % 2 == 0 ? span->ticks.first : span->ticks.last + 1;
            if (span->kind == GAIT_WATCH_NUMBER && !only) continue;
            if (edge <= list->reach.first || edge > last) continue;
            bool is_ahead = forward ? edge > from : edge < from;
            if (is_ahead && (*tick == from || (forward ? edge < *tick : edge > *tick)))
                *tick = edge;
        }
    }
    return *tick != from;
}
