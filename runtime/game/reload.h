/* Taking up what has been saved while a game runs. */
#ifndef GAIT_GAME_RELOAD_H
#define GAIT_GAME_RELOAD_H

#include "game/desc.h"

typedef enum { GAIT_RELOAD_NOTHING, GAIT_RELOAD_DONE, GAIT_RELOAD_FAILED } gait_reload;

/* Reloads the scripts, modules and models whose contents changed: all of them, or on failure none.
 * `changed`, which may be NULL, gets the path of one. */
gait_reload gait_game_reload(gait_game *game, const char **changed);

/* The same, and a tick that failed is tried again: for when what they lacked was not a file. */
gait_reload gait_game_retry(gait_game *game);

/* The same as gait_game_reload, cheap enough for every frame: it looks at file stamps a few dozen
 * times a second, lets a save that is under way finish, and reports each save once. */
gait_reload gait_game_poll(gait_game *game, const char **changed);

#endif
