/* Finding styles, cameras and levels while the game runs, and swapping them in. */
#ifndef GAIT_APP_SESSION_LIBRARY_H
#define GAIT_APP_SESSION_LIBRARY_H

#include "app/session/session.h"
#include "game/mods/catalog.h"

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    gait_session *session;
    gait_loading_screen *loading;
    gait_toasts *toasts;

    gait_catalog catalog;
    double next_refresh;                 /* by gait_clock; 0 is at once */
    gait_path unlisted[GAIT_ROLE_COUNT]; /* a script played by its path, to cycle back to */

    /* A swap to be made again once its model has been read: see gait_child_is_postponed. */
    gait_path postponed;
    gait_role postponed_role;
} gait_library;

void gait_library_free(gait_library *library);

/* Looks at the mod folders, at most once a second, and announces what is new. */
void gait_library_refresh(gait_library *library);

bool gait_library_is_playing(const gait_library *library, const gait_entry *entry);

/* Each is true if a script was swapped in, and shows how it went. */
bool gait_library_swap(gait_library *library, gait_role role, const char *name);
bool gait_library_cycle(gait_library *library, gait_role role);
/* A script or a model takes the `role` that it is for. A recording becomes the ghost. */
bool gait_library_open_file(gait_library *library, const char *path, gait_role *role);

#endif
