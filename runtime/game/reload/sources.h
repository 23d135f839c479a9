/* The files that a game's scripts use. Each is read once, into today's ledger. When the simulation
 * asks for one it is also journalled, so that going back, or a replay, needs no disk.
 *
 * An entry's name is "" for the script itself, a module's name, or starts with @: a model, whose
 * bytes are its hash, or a style that an actor was given by name. */
#ifndef GAIT_GAME_RELOAD_SOURCES_H
#define GAIT_GAME_RELOAD_SOURCES_H

#include "game/mods/catalog.h"
#include "game/state.h"
#include "import/load.h"

gait_source_provider gait_sources_for_simulation(gait_game *game);
gait_source_provider gait_sources_for_frames(gait_game *game);

/* Gives `script` this text in place of a file's. */
bool gait_sources_supply(gait_game *game, const char *script, const char *text, gait_error *error);

/* The style, camera or level that `script` means by `name`: one of its own mod's, or the catalog's.
 */
bool gait_sources_resolve(const gait_game *game, const char *script, gait_entry_kind kind,
                          const char *name, gait_path *path, gait_error *error);

/* The same for an actor's style, which is part of the simulation. NULL on failure. */
const char *gait_sources_actor_style(gait_game *game, const char *script, const char *name,
                                     gait_error *error);

/* For world:load. `script` is NULL for a trusted one. */
gait_asset *gait_sources_model(gait_game *game, const char *script, const char *name,
                               const gait_model_options *options, gait_error *error);

/* The script whose folder `script` may read: itself, unless it came from a recording. */
const char *gait_sources_reach(const gait_game *game, const char *script);

/* What the records of these names do. */
bool gait_sources_apply(gait_simulation *sim, const gait_record *record, gait_error *error);
bool gait_sources_forget(gait_simulation *sim, const char *script, gait_error *error);

/* True if the disk no longer holds what today's entry does. */
bool gait_sources_changed(gait_game *game, const gait_ledger_entry *entry);

/* Removes the script's files from today's ledger, so that they are read again. */
void gait_sources_drop(gait_game *game, const char *script);

/* Changes with the script's path, its text or a module's. */
uint64_t gait_sources_stamp(const gait_ledger *ledger, const char *script);

/* Changes with the models that the ledger names. */
uint64_t gait_sources_models_stamp(const gait_ledger *ledger);

/* Adds the text of the file at `path`, as the game has it. */
void gait_sources_text(const gait_game *game, const char *path, gait_text *text);

/* For the two halves of this module. `fetch` reads the entry into today's ledger. */
typedef const gait_ledger_entry *gait_sources_fetch(gait_game *game, const char *script,
                                                    const char *name, gait_error *error);
const gait_ledger_entry *gait_sources_use(gait_game *game, const char *script, const char *name,
                                          gait_sources_fetch *fetch, gait_error *error);
bool gait_sources_is_model(const gait_ledger_entry *entry);
bool gait_sources_model_changed(gait_game *game, const gait_ledger_entry *entry);

#endif
