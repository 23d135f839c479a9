/* Which of a user's files go into a package: scripts, presets, models with the files that they
 * name, and sounds. Never one from outside the mod's folder. */
#ifndef GAIT_GAME_PACK_CONTENTS_H
#define GAIT_GAME_PACK_CONTENTS_H

#include "base/text/names.h"
#include "base/text/path.h"

/* Set `folder`, and leave the rest zero. */
typedef struct {
    gait_path folder;    /* resolved */
    gait_names files;    /* from that folder */
    gait_names aliases;  /* other spellings of those, found on a system that ignores case */
    gait_names left_out; /* paths outside it, which a link or a model leads to */
} gait_mod_contents;

/* Adds all such files in the folder and below it, except hidden ones and tests. */
bool gait_mod_contents_add_all(gait_mod_contents *contents, gait_error *error);

/* Adds one file, and whatever it names in turn. That is all there is to a mod of one loose file,
 * whose folder may be full of other things. */
bool gait_mod_contents_add(gait_mod_contents *contents, const char *path, gait_error *error);

/* The file's name from the mod's folder. False if it is outside, or is a link that leads there. */
bool gait_mod_contents_name(const gait_mod_contents *contents, const char *path, gait_path *name);

void gait_mod_contents_free(gait_mod_contents *contents);

#endif
