/* Writing the recordings that prove a finished search's findings. */
#ifndef GAIT_SEARCH_EXPLORE_REPORT_RECORDINGS_H
#define GAIT_SEARCH_EXPLORE_REPORT_RECORDINGS_H

#include "search/explore/archive/findings.h"
#include "search/explore/scheduler.h"

/* See gait_explore_record. The scheduler has been joined. Each finding's position becomes the one
 * that its recording shows. */
bool gait_record_findings(const gait_scheduler *scheduler, gait_findings *findings,
                          const char *const *paths, bool (*hurry)(void), gait_error *error);

#endif
