/* Turns a game's journal into a recording's, which can be sent to anyone: scripts lose their
 * comments, files lose their folders, and the geometry of each model is put in. */
#ifndef GAIT_GAME_RECORDING_EXPORT_H
#define GAIT_GAME_RECORDING_EXPORT_H

#include "game/reload/loader.h"

/* A model with more is only named, by the hash of its geometry, while its file still has that. */
enum { GAIT_MAX_RECORDED_TRIANGLES = 2000000 };

/* The ticks after `first`, up to `last`. */
typedef struct {
    uint64_t first, last;
} gait_stretch;

#define GAIT_WHOLE_RUN ((gait_stretch){0, UINT64_MAX})

/* Set the first two, and leave the rest zero. */
typedef struct {
    gait_files *files;
    gait_stretch stretch;

    bool begun;
    uint64_t ticks;
    bool actions_moved;          /* since the last frames of the lead-in that were kept */
    gait_used_sources sources;   /* as the journal has them */
    gait_used_sources written;   /* as a reader of the recording will */
    gait_script_map paths;       /* see gait_recorded_path */
    gait_script_map arguments;   /* paths that outside calls gave, with what stands for each */
    GAIT_ARRAY(uint64_t) models; /* those put in */
    bool drops_hashes;           /* a script will see other text, so the whole state may differ */

    /* How many records have changed the above. While it stays the same, any that were exported
     * can be exported again, or others in their place. */
    uint64_t changes;
} gait_export;

/* Adds what stands for the journal's next records to `out`. They must not end between a call and
 * the sources that it read. */
bool gait_export_records(gait_export *export, const gait_text *records, gait_text *out,
                         gait_error *error);

void gait_export_free(gait_export *export);

#endif
