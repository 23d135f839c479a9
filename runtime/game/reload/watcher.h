/* Noticing that files have been saved, by their stamps. */
#ifndef GAIT_GAME_RELOAD_WATCHER_H
#define GAIT_GAME_RELOAD_WATCHER_H

#include "base/memory/array.h"
#include "base/system/system.h"

typedef struct {
    char *path;
    gait_file_stamp stamp;
} gait_watched_file;

/* All zero watches nothing. */
typedef struct {
    GAIT_ARRAY(gait_watched_file) files;
    double next_look, next_try; /* by gait_clock */
    bool missed_file;           /* the last load asked for a file that was not there */
    gait_path changed;
} gait_watcher;

/* Call it before reading the file. With no memory the file goes unwatched. */
void gait_watcher_add(gait_watcher *watcher, const char *path);

typedef enum {
    GAIT_FILES_SAME,
    GAIT_FILES_SAVED,
    GAIT_FILES_BEING_SAVED, /* a script is missing or empty, or a model may still be growing */
} gait_files_state;

/* What has happened since the last look. */
gait_files_state gait_watcher_look(gait_watcher *watcher);

void gait_watcher_free(gait_watcher *watcher);

#endif
