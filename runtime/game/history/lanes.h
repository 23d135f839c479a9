/* Values over time, such as the player's move or a watch. A lane keeps one span for each run of
 * ticks with the same value, so a value that stays as it is costs nothing to keep. */
#ifndef GAIT_GAME_HISTORY_LANES_H
#define GAIT_GAME_HISTORY_LANES_H

#include "base/memory/array.h"
#include "game/journal/inputs.h"
#include "sim/scripts/watches.h"

enum { GAIT_MAX_WATCHES = 64, GAIT_LANE_NAME_SIZE = 48, GAIT_LANE_TEXT_SIZE = 80 };

typedef struct {
    gait_tick_range ticks;
    gait_watch_kind kind; /* a vector is kept as a number: its length */
    union {
        double number; /* 0 or 1 for a boolean */
        char *text;
    };
} gait_span;

typedef enum { GAIT_LANE_MOVE, GAIT_LANE_ACTION, GAIT_LANE_WATCH } gait_lane_kind;

/* All zero is an empty lane of moves. */
typedef struct {
    gait_lane_kind kind;
    char name[GAIT_LANE_NAME_SIZE];
    GAIT_ARRAY(gait_span) spans; /* in order, with gaps where there was no value */
} gait_lane;

/* Ignores ticks that are not after all that the lane has. */
void gait_lane_put(gait_lane *lane, gait_tick_range ticks, gait_watch_value value);

/* The index of the first span that ends at or after `tick`, or else their count. */
size_t gait_lane_search(const gait_lane *lane, uint64_t tick);

/* NULL in a gap. */
const gait_span *gait_lane_at(const gait_lane *lane, uint64_t tick);

void gait_lane_free(gait_lane *lane);

/* What history keeps of scripts' values. All zero is empty. */
typedef struct {
    gait_lane move;
    GAIT_ARRAY(gait_lane) watches; /* in order of first use; none is empty */
    size_t next_watch;             /* scripts set theirs in the same order, tick after tick */
} gait_lanes;

/* Past GAIT_MAX_WATCHES names, it is dropped. */
void gait_lanes_put_watch(gait_lanes *lanes, const char *name, gait_tick_range ticks,
                          gait_watch_value value);

/* NULL if there is none. */
const gait_lane *gait_lanes_find_watch(const gait_lanes *lanes, const char *name);

/* Adds what `from` has for these ticks. */
void gait_lanes_copy(gait_lanes *to, const gait_lanes *from, gait_tick_range ticks);

void gait_lanes_drop_before(gait_lanes *lanes, uint64_t tick);
void gait_lanes_drop_from(gait_lanes *lanes, uint64_t tick);
size_t gait_lanes_bytes(const gait_lanes *lanes);
void gait_lanes_free(gait_lanes *lanes);

#endif
