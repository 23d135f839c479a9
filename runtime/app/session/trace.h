/* --trace: a CSV row for each tick, which another program can follow as it is written. */
#ifndef GAIT_APP_SESSION_TRACE_H
#define GAIT_APP_SESSION_TRACE_H

#include "base/system/system.h"
#include "game/game.h"

/* What --trace-with adds after the usual columns. */
typedef struct {
    bool inputs, move, watches;
} gait_trace_extras;

/* All zero writes nothing. */
typedef struct {
    FILE *file;
    const char *path;
    gait_trace_extras extras;
    GAIT_ARRAY(struct gait_trace_column) columns; /* the extra ones, in order of first use */
    size_t named;                                 /* how many of them the header has */
    bool has_header;
} gait_trace;

/* Reads a list such as "inputs,watches", and adds to `extras`. False for any other word. */
bool gait_trace_extras_parse(const char *list, gait_trace_extras *extras);

bool gait_trace_open(gait_trace *trace, const char *path, gait_trace_extras extras,
                     gait_error *error);

/* Writes the tick that has just run. After a failure the trace is closed. */
bool gait_trace_write(gait_trace *trace, gait_game *game, gait_error *error);

void gait_trace_close(gait_trace *trace);

#endif
