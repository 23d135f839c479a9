/* The styles, cameras and levels that can be asked for by name: the bundled ones, and mods in the
 * working folder and the user's data folder. Looking for them runs no script. */
#ifndef GAIT_GAME_MODS_CATALOG_H
#define GAIT_GAME_MODS_CATALOG_H

#include "base/memory/array.h"
#include "base/text/path.h"
#include "game/desc.h"

typedef struct {
    gait_role kind;
    char *name; /* what gait_catalog_resolve takes; the path, if another has the plain name */
    char *path;
    char *about;   /* one printable line, or "" */
    char *problem; /* why it is broken, or what it clashes with; NULL if all is well */
    bool bundled, broken;
} gait_entry;

/* All zero is empty. Sorted by kind, then bundled ones first. */
typedef struct {
    GAIT_ARRAY(gait_entry) entries;
    uint64_t stamp;
} gait_catalog;

/* Fills the catalog or brings it up to date, and returns whether it changed. With nothing changed
 * it only looks at folders and time stamps, so it can be called every second or so. */
bool gait_catalog_refresh(gait_catalog *catalog);
void gait_catalog_free(gait_catalog *catalog);

/* Turns a name or a path into the path of a file that exists. An unknown name fails with
 * GAIT_ERROR_ARGUMENT (wrong usage) and a suggestion; a missing file with GAIT_ERROR_FILE. */
bool gait_catalog_resolve(gait_role kind, const char *name, gait_path *path, gait_error *error);

/* What a Lua file looks like, from where it is and the functions it defines. False if none. */
bool gait_catalog_guess_kind(const char *path, gait_role *kind);

/* "style", "camera" or "level". */
const char *gait_role_name(gait_role kind);

#endif
