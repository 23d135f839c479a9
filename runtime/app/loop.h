/* The desktop's main loop, which paces frames by the clock and ends on a signal. */
#ifndef GAIT_APP_LOOP_H
#define GAIT_APP_LOOP_H

#include "app/options.h"

/* Plays until the window closes or the frames run out. False if the app cannot start, or as
 * gait_app_finish says. */
bool gait_app_run(gait_app_options options, gait_error *error);

#endif
