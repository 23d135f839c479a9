/* A run's journal in a file. docs/recordings.md gives the format. */
#ifndef GAIT_GAME_RECORDING_RECORDER_H
#define GAIT_GAME_RECORDING_RECORDER_H

#include "game/journal/journal.h"

/* Writes the run so far, from its first tick. On failure any file of that name is as it was. */
bool gait_recording_save(const gait_journal *journal, const char *path, gait_error *error);

/* Keeps a file up with a journal. With only `journal` set, it is not recording. */
typedef struct {
    gait_journal *journal;
    FILE *file;
    char *path;
    uint64_t written; /* how much of the journal the file has */
    double clock;     /* when it was last added to */
    gait_error failure;
} gait_recorder;

/* Saves the run so far, and then adds to the file twice a second until it is stopped. */
bool gait_recorder_start(gait_recorder *recorder, const char *path, gait_error *error);

/* These add to it when it is time: by the game's clock, and for a paused game by the real one. */
void gait_recorder_after_tick(gait_recorder *recorder, uint64_t ticks, double rate);
void gait_recorder_poll(gait_recorder *recorder, double clock);

/* False once a write has failed. The game plays on, and the journal still has the whole run. */
bool gait_recorder_ok(const gait_recorder *recorder, gait_error *error);

/* Finishes the file, if there is one. False if any write failed. */
bool gait_recorder_stop(gait_recorder *recorder, gait_error *error);

#endif
