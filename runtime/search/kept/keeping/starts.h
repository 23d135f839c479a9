/* Where a kept test might start. It stores none of the style's state, so a stretch that begins in
 * the air or in a move is taken back to somewhere that a style can take over from. */
#ifndef GAIT_SEARCH_KEPT_KEEPING_STARTS_H
#define GAIT_SEARCH_KEPT_KEEPING_STARTS_H

#include "search/kept/keeping/played.h"
#include "search/kept/test.h"

typedef enum {
    GAIT_START_AT_REST,
    GAIT_START_RUNNING,       /* at whatever speed its first input gives */
    GAIT_START_WITH_VELOCITY, /* at the speed that it had, which no tuning changes; so this comes
                                 last */
} gait_start_kind;

typedef struct {
    size_t moment;
    gait_start_kind kind;
} gait_start_choice;

enum { GAIT_MAX_STARTS = 40 };

typedef struct {
    gait_start_choice items[GAIT_MAX_STARTS];
    size_t count;
} gait_start_choices;

/* The best come first. All are before the moment `end`. */
void gait_played_starts(const gait_played *played, size_t end, gait_start_choices *starts);

/* Fills all of the test's start but its yaws and its time. */
void gait_start_from_play(gait_kept_test *test, const gait_played *played, gait_start_choice start);

#endif
