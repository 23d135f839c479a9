/* The files that a game's scripts use, as they last loaded well. This source table does not go back
 * with a rewind. An entry's name is "" for the script itself, a module's name, or starts with @: a
 * model, whose bytes are its hashes, or a style that an actor was given by name. */
#ifndef GAIT_GAME_RELOAD_FILES_H
#define GAIT_GAME_RELOAD_FILES_H

#include "game/reload/models/archive.h"
#include "game/reload/models/cache.h"
#include "game/reload/watcher.h"
#include "sim/params/script_map.h"

typedef struct {
    gait_script_map latest;
    gait_script_map for_frames; /* the names of modules that frame code asked for first */
    gait_watcher watcher;
    gait_model_cache models;
    gait_model_archive archive;
    gait_store *store; /* where models go */

    /* The first level, if a mod chose it and not the user; and that mod's folder. Else empty. */
    gait_path mods_level, mod;

    const char *recording;    /* the file that the game replays, or NULL */
    gait_script_map recorded; /* the scripts among the latest that came from it */
    bool lacks_model;         /* one that it needs is missing, or damaged */

    bool (*progress)(void *user, double fraction); /* may be NULL */
    void *progress_user;
} gait_files;

/* The script whose folder `script` may read: itself, unless it came from a recording. */
static inline const char *gait_files_reach(const gait_files *files, const char *script)
{
    bool recorded = files->recording && (!gait_script_map_find(&files->latest, script, "") ||
                                         gait_script_map_find(&files->recorded, script, ""));
    return recorded ? files->recording : script;
}

#endif
