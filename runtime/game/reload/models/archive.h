/* Every model that a run has been played on, so that it can be saved and gone back through after
 * the files have changed. One that the game no longer uses is packed, and leaves memory. */
#ifndef GAIT_GAME_RELOAD_MODELS_ARCHIVE_H
#define GAIT_GAME_RELOAD_MODELS_ARCHIVE_H

#include "game/journal/journal.h"

typedef struct {
    uint64_t hash;           /* of its geometry */
    uint64_t contents;       /* the model's own hash, if it came from a file */
    uint64_t format_1_hash;  /* the same, as a recording of format 1 has it */
    gait_geometry *geometry; /* a share, until the store has let it go */
    uint64_t start, end;     /* of its packed bytes; equal if it has none yet */
    bool names_folders;      /* in an entity, so packing changes what scripts see */
} gait_archived_model;

/* All zero is empty. */
typedef struct {
    GAIT_ARRAY(gait_archived_model) models;
    gait_journal packed; /* for its temporary file */
} gait_model_archive;

/* Both ignore a model that it has. */
bool gait_model_archive_add(gait_model_archive *archive, const gait_asset *asset,
                            gait_error *error);
bool gait_model_archive_add_packed(gait_model_archive *archive, const gait_record *record,
                                   gait_error *error);

/* By any of its hashes. NULL if there is none. It moves when another is added. */
gait_archived_model *gait_model_archive_find(const gait_model_archive *archive, uint64_t hash);

/* Adds a model's packed bytes to `bytes`. */
bool gait_model_archive_read(gait_model_archive *archive, gait_archived_model *model,
                             gait_text *bytes, gait_error *error);

/* Packs the models that `store` no longer has, and lets them go. */
void gait_model_archive_tidy(gait_model_archive *archive, const gait_store *store);

void gait_model_archive_free(gait_model_archive *archive);

#endif
