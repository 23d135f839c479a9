/* The main loop. A desktop's paces frames by the clock and ends on a signal; a page calls for each.
 */
#ifndef GAIT_APP_LOOP_H
#define GAIT_APP_LOOP_H

#include "app/options.h"

/* Plays until the window closes or the frames run out. False if the app cannot start, or as
 * gait_app_finish says. In a browser it returns only if it cannot start. */
bool gait_app_run(gait_app_options options, gait_error *error);

#endif
