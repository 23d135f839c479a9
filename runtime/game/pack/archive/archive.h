/* Files held in memory on their way into or out of a zip or a tarball. */
#ifndef GAIT_GAME_PACK_ARCHIVE_ARCHIVE_H
#define GAIT_GAME_PACK_ARCHIVE_ARCHIVE_H

#include "base/memory/array.h"
#include "base/text/text.h"

enum { GAIT_ARCHIVE_MOST_FILES = 20000, GAIT_ARCHIVE_MOST_BYTES = 1000 << 20 };

typedef struct {
    char *name; /* with forward slashes */
    gait_text bytes;
    bool executable;
} gait_archived_file;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_archived_file) files;
    size_t size;
} gait_archive;

/* False, naming the file, if one more of this size would be past the limits. */
bool gait_archive_has_room(const gait_archive *archive, const char *name, uint64_t size,
                           gait_error *error);

/* Takes `bytes`, and leaves it empty, even on failure. */
bool gait_archive_add(gait_archive *archive, const char *name, gait_text *bytes, bool executable,
                      gait_error *error);

/* The same, from the file at `path`. */
bool gait_archive_add_file(gait_archive *archive, const char *name, const char *path,
                           bool executable, gait_error *error);

void gait_archive_free(gait_archive *archive);

#endif
