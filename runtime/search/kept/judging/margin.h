/* How far off a press may be, in a timing that works. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_MARGIN_H
#define GAIT_SEARCH_KEPT_JUDGING_MARGIN_H

#include "search/kept/judging/attempt.h"

/* Neither way is looked into further than this. */
enum { GAIT_WIDEST_MARGIN_MS = 1000 };

typedef struct {
    char action[GAIT_ACTION_NAME_SIZE]; /* empty if the test has no press to time */
    int kept_ms, pressed_ms;            /* when the file has that press, and when the timing has */
    int early_ms, late_ms;
} gait_margin;

/* That of the press with the least. `attempt` is what `timing` gave. With `centre`, that press is
 * moved to the middle of its margin, where a player would learn to aim. False on an error. */
bool gait_find_margin(gait_fixture *fixture, gait_timing *timing, const gait_attempt *attempt,
                      bool centre, gait_margin *margin, gait_error *error);

#endif
