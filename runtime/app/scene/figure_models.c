#include "app/scene/figure_models.h"

#include "base/math/hash.h"
#include "base/system/system.h"
#include "import/load.h"
#include <stdlib.h>

static const double CHECK_SECONDS = 0.05, KEEP_SECONDS = 30.0;

/* It is posed and drawn whole on every frame, so a level's limits would freeze the game. */
enum { MAX_TRIANGLES = 2000000, MAX_NODES = 8192 };

static void unload(gait_figure_model *figure)
{
    gait_poser_free(&figure->poser);
    gait_model_destroy(figure->model);
    free(figure->strides);
    free(figure->root);
    *figure = (gait_figure_model){0};
}

static bool is_inside(void *folder, const char *path)
{
    return gait_path_is_inside(path, folder);
}

static bool load(gait_figure_model *figure, const char *path, bool trusted, gait_error *error)
{
    gait_path folder = {""};
    gait_path_resolve(gait_path_folder(path).text, &folder);
    gait_model_options options = {
        .figure = true, .may_read = trusted ? NULL : is_inside, .user = folder.text};
    gait_model *model = figure->model = gait_model_load(path, &options, error);
    if (!model) return false;
    if (model->triangle_count > MAX_TRIANGLES || model->rig.node_count > MAX_NODES) {
        return gait_fail(error, GAIT_ERROR_LIMIT,
                         "%s: a character may have %d triangles and %d nodes; this has %zu and %u",
                         path, MAX_TRIANGLES, MAX_NODES, model->triangle_count,
                         (unsigned)model->rig.node_count);
    }
    if (model->rig.node_count == 0) { /* an OBJ has none, and a figure hangs from one */
        figure->root = malloc(sizeof *figure->root);
        if (!figure->root) return gait_fail_memory(error);
        *figure->root = (gait_node){"", -1, {0}, {0.0f, 0.0f, 0.0f, 1.0f}, {1.0f, 1.0f, 1.0f}};
        model->rig = (gait_rig){.nodes = figure->root, .node_count = 1};
    }
    figure->strides = calloc(model->rig.clip_count + 1, sizeof *figure->strides);
    if (!figure->strides || !gait_poser_start(&figure->poser, &model->rig)) {
        return gait_fail_memory(error);
    }
    figure->fit = gait_fit_figure(model, &figure->poser);
    gait_fit_strides(model, &figure->poser, &figure->fit, figure->strides);
    return true;
}

static uint64_t hash_stamp(uint64_t hash, gait_file_stamp stamp)
{
    hash = gait_hash_integer(gait_hash_integer(hash, stamp.size), stamp.identity);
    hash = gait_hash_integer(hash, (uint64_t)stamp.modified_ns);
    return gait_hash_integer(hash, (uint64_t)stamp.changed_ns);
}

/* The stamps of its files: as they are now, or as they were when it was read. */
static uint64_t hash_files(const gait_figure_slot *slot, bool now)
{
    const gait_model *model = slot->loaded.model;
    uint64_t hash = GAIT_HASH_START;
    if (!model) return hash_stamp(hash, gait_file_stamp_of(slot->path));
    for (const gait_model_file *file = model->files; file != model->files + model->file_count;
         file++) {
        hash = hash_stamp(hash, now ? gait_file_stamp_of(file->path) : file->stamp);
    }
    return hash;
}

/* A half-written or broken file leaves the old model on. */
static void refresh(gait_figure_slot *slot, bool trusted, gait_warning_queue *warnings)
{
    uint64_t files = hash_files(slot, true);
    if (files == slot->files_seen) return;
    slot->files_seen = files;

    gait_figure_model fresh = {0};
    gait_error error;
    if (!load(&fresh, slot->path, trusted, &error)) {
        gait_warning_queue_add(warnings, &error);
        unload(&fresh);
        return;
    }
    unload(&slot->loaded);
    slot->loaded = fresh;
    slot->files_seen = hash_files(slot, false);
    for (uint32_t i = 0; i < fresh.model->warning_count; i++) {
        gait_error_set(&error, GAIT_ERROR_FILE, "%s", fresh.model->warnings[i]);
        gait_warning_queue_add(warnings, &error);
    }
}

static gait_figure_slot *slot_for(gait_figure_models *models, const char *path)
{
    gait_figure_slot *vacant = NULL;
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) {
        gait_figure_slot *slot = &models->slots[i];
        if (slot->path && strcmp(slot->path, path) == 0) return slot;
        if (!slot->path && !vacant) vacant = slot;
    }
    if (!vacant) return NULL;
    *vacant = (gait_figure_slot){.path = gait_string_copy(NULL, path), .checked_at = -1.0};
    return vacant->path ? vacant : NULL;
}

gait_figure_model *gait_figure_model_at(gait_figure_models *models, const char *path, bool trusted,
                                        gait_warning_queue *warnings)
{
    gait_figure_slot *slot = slot_for(models, path);
    if (!slot) return NULL;
    if (models->now - slot->checked_at >= CHECK_SECONDS) {
        slot->checked_at = models->now;
        refresh(slot, trusted, warnings);
    }
    slot->worn_at = models->now;
    return slot->loaded.model ? &slot->loaded : NULL;
}

static void vacate(gait_figure_slot *slot)
{
    unload(&slot->loaded);
    gait_string_free(NULL, slot->path);
    slot->path = NULL;
}

void gait_figure_models_begin_frame(gait_figure_models *models)
{
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) {
        gait_figure_slot *slot = &models->slots[i];
        if (slot->path && models->now - slot->worn_at > KEEP_SECONDS) vacate(slot);
    }
    models->now = gait_clock();
}

void gait_figure_models_free(gait_figure_models *models)
{
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) vacate(&models->slots[i]);
}
