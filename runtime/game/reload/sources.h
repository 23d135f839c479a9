/* Finding and reading the files that a game's scripts name, and telling when they have changed. */
#ifndef GAIT_GAME_RELOAD_SOURCES_H
#define GAIT_GAME_RELOAD_SOURCES_H

#include "game/mods/catalog.h"
#include "game/reload/files.h"

/* The latest entry of that name, which is read now if there is none. NULL on failure. */
const gait_script_entry *gait_files_latest(gait_files *files, const char *script, const char *name,
                                           gait_error *error);

/* Why a replay has no entry of that name. A script may keep these words, so for a file that was not
 * there they are the ones that it was given then. */
void gait_files_explain_absence(const char *script, const char *name, gait_error *error);

/* The name of the entry for an actor's style. Its `path` is the style's. */
bool gait_style_entry_name(const char *style, gait_path *name, gait_error *error);

/* The end of a model's or a style's entry name, which is what the script asked for. NULL for a
 * module's. */
const char *gait_entry_asked_name(const char *name);

/* Gives `script` this text in place of a file's. */
bool gait_files_supply(gait_files *files, const char *script, const char *text, gait_error *error);

/* The style, camera or level that `script` means by `name`: one of its own mod's, or the catalog's.
 */
bool gait_files_resolve(const gait_files *files, const char *script, gait_role kind,
                        const char *name, gait_path *path, gait_error *error);

/* True if the disk no longer holds what one of the latest entries does. */
bool gait_files_changed(gait_files *files, const gait_script_entry *entry);

/* Removes the script's files from the latest, so that they are read again. */
void gait_files_drop(gait_files *files, const char *script);

void gait_files_free(gait_files *files);

#endif
