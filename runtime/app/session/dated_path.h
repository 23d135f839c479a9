/* Names for the files that a key press saves. */
#ifndef GAIT_APP_SESSION_DATED_PATH_H
#define GAIT_APP_SESSION_DATED_PATH_H

#include "base/text/path.h"

/* Such as gait-20250131-235959.png, in the working folder. No file has that name yet. */
gait_path gait_dated_path(const char *ending);

#endif
