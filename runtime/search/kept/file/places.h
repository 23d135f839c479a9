/* Where kept tests are, and how they name a style and a level so that a mod can be moved. */
#ifndef GAIT_SEARCH_KEPT_FILE_PLACES_H
#define GAIT_SEARCH_KEPT_FILE_PLACES_H

#include "game/game.h"
#include "game/mods/catalog.h"
#include "search/kept/test.h"

#define GAIT_TESTS_FOLDER "tests"

/* The folder above the nearest tests/ that the file is in, or else the file's own. */
gait_path gait_kept_mod_of(const char *test);

/* The file that a test means by `name`: its mod's own, or else what Gait knows by that name. */
bool gait_kept_find_script(const char *test, gait_role kind, const char *name, gait_path *path,
                           gait_error *error);

/* The same for the test's style, which may name a preset. `preset` may be NULL. */
bool gait_kept_find_style(const gait_kept_test *test, gait_path *path, const char **preset,
                          gait_error *error);

/* The other way round. Fails if the test could not reach that file. */
bool gait_kept_name_script(const char *test, gait_role kind, const char *path, gait_path *name,
                           gait_error *error);

/* The mod that a game's tests go in: its style's, or its level's if only that can name both. If
 * both are Gait's own, it is one in the user's data folder, which may not exist yet. */
bool gait_kept_mod_for(const gait_game *game, gait_path *mod);

/* That last one. False if the user has no data folder. */
bool gait_kept_spare_mod(gait_path *mod);

/* False if the game's script in this role is Gait's own, or is no file. */
bool gait_kept_own_mod(const gait_game *game, gait_role role, gait_path *mod);

/* A path in the mod's tests/ that no file has, named after `stem`. */
bool gait_kept_new_path(const char *mod, const char *stem, gait_path *path);

/* What to call a file with this outcome: "to_far_ledge". */
gait_kept_phrase gait_kept_stem(const gait_outcome *outcome, bool impossible);

/* Calls `visit` with each test in a folder of them and below it, in order of name. */
bool gait_kept_list(const char *folder, void (*visit)(void *user, const char *path), void *user,
                    gait_error *error);

#endif
