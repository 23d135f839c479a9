/* A recording's container: a header, then checksummed chunks of the journal. Each chunk says where
 * in the journal it goes and replaces everything from there, so a rewind only ever adds to the
 * file, and a file cut at any byte holds a run up to its last whole chunk. */
#ifndef GAIT_GAME_RECORDING_FILE_H
#define GAIT_GAME_RECORDING_FILE_H

#include "base/text/text.h"

#define GAIT_RECORDING_LIMIT ((size_t)1 << 30)

void gait_recording_add_header(gait_text *file);

/* `last` marks the recording as finished. */
void gait_recording_add_chunk(gait_text *file, uint64_t offset, const char *bytes, size_t size,
                              bool last);

typedef struct {
    bool cut_short;      /* never finished, as after a kill */
    char made_by[16];    /* Gait's version */
    uint64_t first_tick; /* those up to here only lead in to the stretch that was saved */
    uint64_t last_tick;
    bool has_path; /* the one that the player took */
} gait_recording_info;

/* Adds the journal that a file holds to `journal`, which is empty, in the latest format. Every
 * record in it is valid, and it has no hash that this Gait would take in another way. `name` is for
 * messages. */
bool gait_recording_parse(const char *name, const char *bytes, size_t size, gait_text *journal,
                          gait_recording_info *info, gait_error *error);

/* The same for the file at `path`. */
bool gait_recording_read(const char *path, gait_text *journal, gait_recording_info *info,
                         gait_error *error);

#endif
