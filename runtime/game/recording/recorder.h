/* Writing a game's run to a file: at once, or as it is played. */
#ifndef GAIT_GAME_RECORDING_RECORDER_H
#define GAIT_GAME_RECORDING_RECORDER_H

#include "game/history/history.h"
#include "game/recording/export.h"

/* A place in the game's journal, and the same in the file's. */
typedef struct {
    uint64_t played, written;
} gait_recorder_mark;

/* With only `history` set, it is not recording. */
typedef struct {
    const gait_history *history;
    uint64_t first_tick; /* those up to it only lead in, as when a stretch is replayed */

    FILE *file;
    char *path;
    gait_export export;
    GAIT_ARRAY(gait_recorder_mark) marks; /* from which `export` could go on; the last is the end */
    double clock;                         /* when the file was last added to */
    gait_error failure;
} gait_recorder;

/* Writes a stretch of the run so far. Adds to `contents`, unless that is NULL, what
 * gait_recording_describe says. On failure any file of that name is as it was. */
bool gait_recorder_save(const gait_recorder *recorder, const char *path, gait_stretch stretch,
                        gait_text *contents, gait_error *error);

/* Saves the run so far, and then adds to the file twice a second until it is stopped. */
bool gait_recorder_start(gait_recorder *recorder, const char *path, gait_error *error);

/* These add to it when it is time: by the game's clock, and for a paused game by the real one. */
void gait_recorder_after_tick(gait_recorder *recorder, uint64_t ticks, double rate);
void gait_recorder_poll(gait_recorder *recorder, double clock);

/* False once a write has failed. The game plays on, and the journal still has the whole run. */
bool gait_recorder_ok(const gait_recorder *recorder, gait_error *error);

/* Finishes the file, if there is one, by saving the run over it: so nothing that was rewound stays
 * in it. False if that fails. */
bool gait_recorder_stop(gait_recorder *recorder, gait_text *contents, gait_error *error);

#endif
