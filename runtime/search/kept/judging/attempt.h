/* Playing one timing of a test, to see whether it has the outcome. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_ATTEMPT_H
#define GAIT_SEARCH_KEPT_JUDGING_ATTEMPT_H

#include "search/kept/judging/playback.h"

typedef struct {
    bool met;
    bool missing;   /* see gait_goal_is_missing */
    double nearest; /* that it came to the outcome */
    size_t ticks;
    int dips; /* landings on lower ground, on the way: falls, and what a small change could make one
               */
} gait_attempt;

/* Plays a timing until the outcome, a respawn, a fall too many, or some time after its end. False
 * on an error. */
bool gait_fixture_attempt(gait_fixture *fixture, const gait_timing *timing, gait_attempt *attempt,
                          gait_error *error);

#endif
