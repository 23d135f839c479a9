/* Putting a kept test to the current style and level. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_VERDICT_H
#define GAIT_SEARCH_KEPT_JUDGING_VERDICT_H

#include "search/kept/judging/margin.h"

/* It holds no pointer. */
typedef struct {
    bool passed;
    gait_error fault; /* why it could not be played, unless its status is GAIT_OK */
    gait_kept_phrase outcome;
    bool impossible; /* is what the test wants */
    bool found;      /* a timing that gives the outcome */
    bool retimed;    /* and not the file's own */
    int waited_ms;
    gait_margin margin;
    double nearest; /* of those that missed, in metres; infinite if none set out */
    size_t tries;
} gait_verdict;

/* `timing` becomes the one that was found, or else the nearest miss. The fixture is kept open, so
 * that a next test in the same level need not load it. */
void gait_kept_judge(gait_fixture *fixture, const gait_kept_test *test,
                     const gait_kept_tuning *tuning, gait_timing *timing, gait_verdict *verdict);

/* Says that the level lacks what the outcome is about. Returns false. */
bool gait_kept_refuse_missing(const gait_kept_test *test, gait_error *error);

/* Adds one line, with no break: can land on "far"; jump may be 83 ms early or 50 ms late. */
void gait_verdict_describe(const gait_verdict *verdict, gait_text *text);

#endif
