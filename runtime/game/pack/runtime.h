/* The program that goes with a packed mod: a release package, or the browser's player. */
#ifndef GAIT_GAME_PACK_RUNTIME_H
#define GAIT_GAME_PACK_RUNTIME_H

#include "game/pack/archive/archive.h"

/* How Gait's package for a system is laid out. */
typedef struct {
    const char *name, *ending;
    const char *program, *data;
    const char *others[4]; /* the rest of what is Gait's in its top folder */
    bool ignores_case;
} gait_system_package;

/* "windows" or "linux"; else NULL. */
const gait_system_package *gait_system_package_for(const char *name);

/* `path` may be NULL, to look in the usual places. If it is in none, the error says how to get it.
 */
bool gait_read_web_player(const char *path, gait_text *page, gait_error *error);

/* The same for a system's package. Names are from its top folder. A mod
 * that it was packed with is left out. */
bool gait_read_package(const gait_system_package *system, const char *path, gait_archive *files,
                       gait_error *error);

#endif
