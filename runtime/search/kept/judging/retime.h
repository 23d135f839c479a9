/* Looking for a timing that works, as a player would after a miss: the same inputs, but earlier or
 * later, held for more or less time, or after a wait. One test always gives one result. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_RETIME_H
#define GAIT_SEARCH_KEPT_JUDGING_RETIME_H

#include "search/kept/judging/attempt.h"

/* `timing` has missed, with the result in `attempt`. Both become the first that works, or else the
 * nearest miss. Adds its attempts to `tries`. False on an error. */
bool gait_retime(gait_fixture *fixture, gait_timing *timing, gait_attempt *attempt, size_t *tries,
                 gait_error *error);

#endif
