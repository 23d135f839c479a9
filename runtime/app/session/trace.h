/* --trace: a CSV row for each tick, which another program can follow as it is written. */
#ifndef GAIT_APP_SESSION_TRACE_H
#define GAIT_APP_SESSION_TRACE_H

#include "base/system/system.h"
#include "game/game.h"

/* All zero writes nothing. */
typedef struct {
    FILE *file;
    const char *path;
} gait_trace;

bool gait_trace_open(gait_trace *trace, const char *path, gait_error *error);

/* Writes the tick that has just run. After a failure the trace is closed. */
bool gait_trace_write(gait_trace *trace, gait_game *game, gait_error *error);

void gait_trace_close(gait_trace *trace);

#endif
