#include "game/reload/models/archive.h"

#include "game/reload/models/packed.h"
#include "model/geometry_hash.h"

gait_archived_model *gait_model_archive_find(const gait_model_archive *archive, uint64_t hash)
{
    for (size_t i = 0; i < archive->models.count; i++) {
        gait_archived_model *model = &archive->models.items[i];
        if (model->hash == hash || model->contents == hash || model->format_1_hash == hash)
            return model;
    }
    return NULL;
}

static bool names_folders(const gait_model *model)
{
    gait_text value = {0};
    bool any = false;
    for (uint32_t i = 0; i < model->entity_count && !any; i++) {
        const gait_model_entity *entity = &model->entities[i];
        for (uint32_t key = 0; key < entity->key_count && !any; key++, value.size = 0)
            any = gait_entity_value_without_folders(entity->keys[key].key, entity->keys[key].value,
                                                    &value);
    }
    gait_text_free(&value);
    return any;
}

bool gait_model_archive_add(gait_model_archive *archive, const gait_asset *asset, gait_error *error)
{
    uint64_t hash = gait_geometry_hash(asset->geometry);
    gait_archived_model *model = gait_model_archive_find(archive, hash);
    if (!model) {
        if (!gait_array_push(NULL, &archive->models, (gait_archived_model){.hash = hash}))
            return gait_fail_memory(error);
        model = &archive->models.items[archive->models.count - 1];
    }
    if (model->contents == asset->model->hash) return true;
    model->contents = asset->model->hash;
    model->format_1_hash = asset->model->format_1_hash;
    model->names_folders = model->names_folders || names_folders(asset->model);
    if (model->geometry) gait_geometry_release(model->geometry);
    model->geometry = gait_geometry_share(asset->geometry);
    return true;
}

static bool keep_bytes(gait_model_archive *archive, gait_archived_model *model, const char *bytes,
                       size_t size, gait_error *error)
{
    uint64_t start = gait_journal_end(&archive->packed);
    if (!gait_journal_replace(&archive->packed, start, bytes, size, error)) return false;
    model->start = start;
    model->end = start + size;
    gait_journal_archive(&archive->packed, model->end);
    return true;
}

bool gait_model_archive_add_packed(gait_model_archive *archive, const gait_record *record,
                                   gait_error *error)
{
    gait_archived_model model = {
        .hash = record->number, .contents = record->number, .format_1_hash = record->number};
    return record->size == 0 || gait_model_archive_find(archive, model.hash) ||
           (keep_bytes(archive, &model, record->data, record->size, error) &&
            (gait_array_push(NULL, &archive->models, model) || gait_fail_memory(error)));
}

static bool pack(gait_model_archive *archive, gait_archived_model *model, gait_error *error)
{
    if (model->end > model->start) return true;
    gait_text bytes = {0};
    bool packed = gait_model_pack(gait_geometry_model(model->geometry), &bytes)
                      ? keep_bytes(archive, model, bytes.bytes, bytes.size, error)
                      : gait_fail_memory(error);
    gait_text_free(&bytes);
    return packed;
}

bool gait_model_archive_read(gait_model_archive *archive, gait_archived_model *model,
                             gait_text *bytes, gait_error *error)
{
    return pack(archive, model, error) &&
           gait_journal_copy(&archive->packed, model->start, model->end, bytes, error);
}

void gait_model_archive_tidy(gait_model_archive *archive, const gait_store *store)
{
    for (size_t i = 0; i < archive->models.count; i++) {
        gait_archived_model *model = &archive->models.items[i];
        if (!model->geometry || gait_store_find(store, model->contents, NULL)) continue;
        if (!pack(archive, model, NULL)) continue;
        gait_geometry_release(model->geometry);
        model->geometry = NULL;
    }
}

void gait_model_archive_free(gait_model_archive *archive)
{
    for (size_t i = 0; i < archive->models.count; i++) {
        if (archive->models.items[i].geometry)
            gait_geometry_release(archive->models.items[i].geometry);
    }
    gait_array_free(NULL, &archive->models);
    gait_journal_free(&archive->packed);
}
