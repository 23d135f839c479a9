/* Walks the folders where styles, cameras and levels may be, opening no file. */
#ifndef GAIT_GAME_MODS_DISCOVER_H
#define GAIT_GAME_MODS_DISCOVER_H

#include "base/system/system.h"
#include "game/mods/catalog.h"

typedef struct {
    const char *path;
    const char *name; /* the file's, without its ending */
    gait_file_stamp stamp;
    bool bundled;
    bool has_kind; /* its folder tells; a loose Lua file may be anything */
    gait_role kind;
} gait_found_file;

/* Visits the bundled files, then a packed mod's, those in the working folder, and the user's. */
void gait_discover(void (*visit)(void *user, const gait_found_file *file), void *user);

/* Visits those in one mod's styles, cameras and levels folders. */
void gait_discover_mod(const char *folder, void (*visit)(void *user, const gait_found_file *file),
                       void *user);

/* The kind that a folder of this name holds. */
bool gait_kind_of_folder(const char *name, gait_role *kind);

#endif
