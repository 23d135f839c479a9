#include "app/scene/figure_models.h"

#include "base/math/hash.h"
#include "base/system/child.h"
#include "base/system/file.h"
#include "import/figure/figure.h"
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

static bool load(gait_figure_model *figure, const gait_figure_files *files,
                 const gait_outfit *outfit, size_t *broken, gait_error *error)
{
    gait_model *model = figure->model = gait_figure_load(files, broken, error);
    if (!model) return false;
    if (model->triangle_count > MAX_TRIANGLES || model->rig.node_count > MAX_NODES) {
        return gait_fail(error, GAIT_ERROR_LIMIT,
                         "%s: a character may have %d triangles and %d nodes; this has %zu and %u",
                         model->files->path, MAX_TRIANGLES, MAX_NODES, model->triangle_count,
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
    figure->fit.yaw =
        isnan(outfit->yaw) ? gait_fit_yaw(model, &figure->poser, &figure->fit) : outfit->yaw;
    gait_fit_strides(model, &figure->poser, &figure->fit, figure->strides);
    return true;
}

/* The stamps of its textures and the like: as they are now, or as they were when it was read. */
static uint64_t hash_side_files(const gait_model *model, uint64_t hash, bool now)
{
    for (uint32_t i = 1; model && i < model->file_count; i++) {
        const gait_model_file *file = &model->files[i];
        hash = gait_hash_file_stamp(hash, now ? gait_file_stamp_of(file->path) : file->stamp);
    }
    return hash;
}

/* Folders are listed again only when they change. */
static bool find_files(gait_figure_slot *slot, const gait_outfit *outfit, gait_error *error)
{
    if (gait_figure_folders_stamp(&slot->files) == slot->folders_seen) return true;
    gait_figure_files_free(&slot->files);
    bool found = gait_outfit_find_files(outfit, &slot->files, error);
    slot->folders_seen = found ? gait_figure_folders_stamp(&slot->files) : 0;
    return found;
}

/* A half-written or broken file leaves the old model on. With no old one, the model does without
 * the clips of such a file. */
static void refresh(gait_figure_slot *slot, const gait_outfit *outfit, gait_warning_queue *warnings)
{
    gait_error error;
    bool found = find_files(slot, outfit, &error);
    uint64_t own = found ? gait_figure_files_stamp(&slot->files)
                         : gait_hash_string(GAIT_HASH_START, error.message);
    uint64_t all = hash_side_files(slot->loaded.model, own, true);
    if (all == slot->files_seen) return;
    slot->files_seen = all;

    gait_figure_model fresh = {0};
    size_t broken = slot->loaded.model ? slot->broken_files : SIZE_MAX;
    bool loaded = found && load(&fresh, &slot->files, outfit, &broken, &error);
    bool postponed = gait_child_is_postponed();
    if (!loaded || postponed) {
        if (postponed) slot->files_seen = 0;
        if (!postponed) gait_warning_queue_add(warnings, &error);
        unload(&fresh);
        return;
    }
    unload(&slot->loaded);
    slot->loaded = fresh;
    slot->broken_files = broken;
    slot->files_seen = hash_side_files(fresh.model, own, false);
    for (uint32_t i = 0; i < fresh.model->warning_count; i++) {
        gait_error_set(&error, GAIT_ERROR_FILE, "%s", fresh.model->warnings[i]);
        gait_warning_queue_add(warnings, &error);
    }
}

static uint64_t hash_string(uint64_t hash, const char *string)
{
    return gait_hash_bytes(hash, string, strlen(string) + 1);
}

static gait_figure_slot *slot_for(gait_figure_models *models, const gait_outfit *outfit,
                                  gait_figure_access access)
{
    uint64_t hash = gait_hash_integer(hash_string(GAIT_HASH_START, outfit->model), access.anywhere);
    if (access.mod) hash = hash_string(hash, access.mod);
    if (outfit->clips) hash = hash_string(hash_string(hash, outfit->clips), outfit->script);
    if (!isnan(outfit->yaw)) hash = gait_hash_double(hash, outfit->yaw);
    hash |= 1;

    gait_figure_slot *vacant = NULL;
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) {
        gait_figure_slot *slot = &models->slots[i];
        if (slot->outfit == hash) return slot;
        if (!slot->outfit && !vacant) vacant = slot;
    }
    if (vacant) *vacant = (gait_figure_slot){hash, .files.access = access, .checked_at = -1.0};
    return vacant;
}

gait_figure_model *gait_figure_model_at(gait_figure_models *models, const gait_outfit *outfit,
                                        gait_figure_access access, gait_warning_queue *warnings)
{
    gait_figure_slot *slot = slot_for(models, outfit, access);
    if (!slot) return NULL;
    if (models->now - slot->checked_at >= CHECK_SECONDS) {
        slot->checked_at = models->now;
        refresh(slot, outfit, warnings);
    }
    slot->worn_at = models->now;
    return slot->loaded.model ? &slot->loaded : NULL;
}

static void vacate(gait_figure_slot *slot)
{
    unload(&slot->loaded);
    gait_figure_files_free(&slot->files);
    slot->outfit = 0;
}

void gait_figure_models_begin_frame(gait_figure_models *models)
{
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) {
        gait_figure_slot *slot = &models->slots[i];
        if (slot->outfit && models->now - slot->worn_at > KEEP_SECONDS) vacate(slot);
    }
    models->now = gait_clock();
}

void gait_figure_models_free(gait_figure_models *models)
{
    for (size_t i = 0; i < GAIT_MAX_FIGURE_MODELS; i++) vacate(&models->slots[i]);
}
