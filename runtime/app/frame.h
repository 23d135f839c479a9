/* One frame, in this order: input, saved files, ticks, camera, draw list, picture, interface. */
#ifndef GAIT_APP_FRAME_H
#define GAIT_APP_FRAME_H

#include "app/app.h"

/* `dt` is the real time since the last call, in seconds. Waiting for the next frame is the
 * caller's job. */
void gait_app_frame(gait_app *app, double dt);

#endif
