/* A game's loader. Each file that the simulation asks for is journalled, so that going back, or a
 * replay, needs no disk. */
#ifndef GAIT_GAME_RELOAD_LOADER_H
#define GAIT_GAME_RELOAD_LOADER_H

#include "game/journal/journal.h"
#include "game/reload/files.h"

/* The source tables of the moment that the simulation is at. They are in its arena. */
typedef struct {
    gait_script_map used;
    gait_script_map forgotten; /* as they were before a reload, which the next ones differ from */
} gait_used_sources;

typedef struct {
    gait_files *files;
    gait_journal *journal;
    gait_used_sources *sources;
    bool replaying; /* running what the journal already holds, so no file is read */
} gait_game_loader;

gait_loader gait_loader_for_sim(gait_game_loader *loader);

/* These give what the simulation has used, or else the latest, and journal nothing. */
gait_source_provider gait_loader_for_frames(gait_game_loader *loader);
bool gait_loader_locate(void *loader, const char *script, const char *module, gait_path *path,
                        gait_error *error);

/* Journals the modules that only a style's frame code has required, for a replay to draw with. */
bool gait_loader_journal_for_frames(gait_game_loader *loader, gait_error *error);

/* Adds the text of the file at `path`, as the game has it. */
void gait_loader_text(const gait_game_loader *loader, const char *path, gait_text *text);

/* A record of how `entry` differs from `old`, which may be NULL. An edit is small beside its file,
 * so this keeps a long run's journal small. It points into `entry`. */
gait_record gait_source_record(const gait_script_entry *old, const gait_script_entry *entry);

/* What the records of these names do. */
bool gait_sources_apply(gait_used_sources *sources, const gait_record *record, gait_error *error);
bool gait_sources_forget(gait_used_sources *sources, const char *script, gait_error *error);

#endif
