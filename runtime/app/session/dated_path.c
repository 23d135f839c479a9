#include "app/session/dated_path.h"

#include "base/system/system.h"
#include <time.h>

gait_path gait_dated_path(const char *ending)
{
    char date[32] = "";
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) strftime(date, sizeof date, "%Y%m%d-%H%M%S", local);

    gait_path path;
    gait_path_format(&path, "gait-%s%s", date, ending);
    for (int copy = 2; gait_file_stamp_of(path.text).kind != GAIT_FILE_MISSING; copy++) {
        gait_path_format(&path, "gait-%s-%d%s", date, copy, ending);
    }
    return path;
}
