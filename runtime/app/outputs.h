/* Keeps --record, --trace, --screenshot and --video off the user's other files. */
#ifndef GAIT_APP_OUTPUTS_H
#define GAIT_APP_OUTPUTS_H

#include "app/app.h"

/* Fails if the run reads the file at `path`, such as its ghost or a texture. */
bool gait_app_check_unread(const gait_app *app, const char *path, gait_error *error);

/* Checks every output before any is written: each must be unread, a file of its own, and fit to be
 * replaced. */
bool gait_app_check_outputs(const gait_app *app, gait_error *error);

#endif
