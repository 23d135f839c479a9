/* Finding files near a map: in its folder and the few above it, in any case of letters. Each folder
 * is listed once. */
#ifndef GAIT_IMPORT_BRUSH_TEXTURES_NEARBY_H
#define GAIT_IMPORT_BRUSH_TEXTURES_NEARBY_H

#include "base/text/names.h"
#include "base/text/path.h"
#include "base/text/text.h"
#include "import/common/importer.h"

enum { GAIT_NEARBY_LEVELS = 5 };

typedef struct {
    gait_importer *importer;
    const char *homes[GAIT_NEARBY_LEVELS]; /* the map's folder, and those above it */
    size_t home_count;
    gait_names listed;              /* folders */
    gait_names entries;             /* "folder/name", with the name in small letters */
    GAIT_ARRAY(const char *) paths; /* of each entry, as it is really spelled */
    gait_pool pool;
} gait_nearby_files;

/* A lack of memory is noted in the importer, and then nothing is found. */
void gait_nearby_open(gait_nearby_files *nearby, gait_importer *importer);
void gait_nearby_close(gait_nearby_files *nearby);

/* The path of `relative` from `folder`, if it is of that kind and may be read; else NULL. Either
 * slash will do. The result lasts until the close. */
const char *gait_nearby_find_in(gait_nearby_files *nearby, const char *folder, const char *relative,
                                gait_file_kind kind);

/* The same, from the nearest of the homes that has it. */
const char *gait_nearby_find(gait_nearby_files *nearby, const char *relative, gait_file_kind kind);

/* Calls `visit` with the path of each file in the folder that has this ending and may be read. */
void gait_nearby_each(gait_nearby_files *nearby, const char *folder, const char *ending,
                      void (*visit)(void *user, const char *path), void *user);

/* Reads a file, and has the model reload when it changes. A failure is a warning. */
bool gait_nearby_read(gait_nearby_files *nearby, const char *path, gait_text *contents);

#endif
