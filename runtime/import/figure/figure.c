#include "import/figure/figure.h"

#include "base/math/hash.h"
#include "base/system/system.h"
#include "base/text/scan.h"
#include "import/figure/bind.h"
#include "import/load.h"
#include <string.h>

typedef struct {
    const gait_figure_files *files;
    gait_model *model;
    size_t own_file; /* among the files */
    GAIT_ARRAY(gait_clip) clips;
    uint32_t own_clips; /* which come first, until a file's takes the place of one */
    GAIT_ARRAY(const char *) warnings;
} figure_loader;

/* Mixamo and Unreal each give all their clips one name. */
static bool is_nameless(const gait_clip *clip)
{
    return gait_contains(clip->name, "mixamo.com") || strcmp(clip->name, "Unreal Take") == 0;
}

gait_path gait_clip_name_in(const char *path, const gait_rig *rig, uint32_t clip)
{
    gait_path name = gait_path_stem(path);
    const char *mark = strchr(name.text, '@');
    if (mark && mark[1]) gait_path_format(&name, "%s", mark + 1);
    if (rig->clip_count > 1 && !is_nameless(&rig->clips[clip]))
        gait_path_format(&name, "%.1000s", rig->clips[clip].name);
    return name;
}

static gait_model *load_file(const gait_figure_files *files, size_t index, bool clips_only,
                             gait_error *error)
{
    const char *path = files->paths.list.items[index];
    gait_path folder = {""};
    gait_path_resolve(gait_path_folder(path).text, &folder);
    gait_model_options options = {
        .figure = true,
        .may_lack_meshes = clips_only,
        .skips_meshes = clips_only,
        .only_in = {files->access.anywhere ? NULL : folder.text, files->access.mod}};
    if (files->access.mod && !gait_model_check_place(path, &options, error)) return NULL;
    return gait_model_load(path, &options, error);
}

/* If none loads, the likeliest has the error. */
static bool load_model(figure_loader *loader, gait_error *error)
{
    for (size_t i = 0; i < loader->files->candidates; i++) {
        loader->model = load_file(loader->files, i, false, i == 0 ? error : NULL);
        loader->own_file = i;
        if (loader->model) return true;
    }
    return false;
}

static const char *keep(figure_loader *loader, const char *string)
{
    return gait_pool_string(loader->model->pool, string, strlen(string));
}

/* Of files with a clip of one name, the first has it; any of them outranks the model's own. */
static bool add_clip(figure_loader *loader, gait_clip clip)
{
    gait_clip *clips = loader->clips.items;
    for (size_t i = 0; i < loader->clips.count; i++) {
        if (strcmp(clips[i].name, clip.name) != 0) continue;
        if (i >= loader->own_clips) return true;
        memmove(&clips[i], &clips[i + 1], (--loader->clips.count - i) * sizeof *clips);
        loader->own_clips--;
        break;
    }
    return gait_array_push(NULL, &loader->clips, clip);
}

static bool warn(figure_loader *loader, const gait_error *warning)
{
    return gait_array_push(NULL, &loader->warnings, keep(loader, warning->message));
}

static bool warn_of_strange_bones(figure_loader *loader, const char *path, const gait_rig *rig)
{
    const gait_clip *clip = &rig->clips[0];
    gait_error warning;
    gait_error_set(&warning, GAIT_OK,
                   "%s: is left out: %s has none of the bones that it moves, such as '%.100s'",
                   path, gait_path_name(loader->files->paths.list.items[loader->own_file]),
                   clip->track_count > 0 ? rig->nodes[clip->tracks[0].node].name : "");
    return warn(loader, &warning);
}

static bool add_clips_of(figure_loader *loader, const char *path, const gait_model *file)
{
    gait_model *model = loader->model;
    const gait_rig *rig = &file->rig;
    model->hash = gait_hash_integer(model->hash, file->hash);
    bool any_bound = false;
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        gait_clip clip;
        if (!gait_clip_bind(rig, &rig->clips[i], &model->rig, model->pool, &clip)) return false;
        if (clip.track_count == 0) continue;
        any_bound = true;
        clip.name = keep(loader, gait_clip_name_in(path, rig, i).text);
        model->hash = gait_hash_string(model->hash, clip.name);
        if (!add_clip(loader, clip)) return false;
    }
    return any_bound || rig->clip_count == 0 || warn_of_strange_bones(loader, path, rig);
}

static bool start_lists(figure_loader *loader)
{
    const gait_model *model = loader->model;
    const char *path = loader->files->paths.list.items[loader->own_file];
    bool is_named_as_clip = strchr(gait_path_name(path), '@') != NULL;
    bool good = true;
    loader->own_clips = model->rig.clip_count;
    for (uint32_t i = 0; good && i < model->rig.clip_count; i++) {
        gait_clip clip = model->rig.clips[i];
        if (is_named_as_clip || is_nameless(&clip))
            clip.name = keep(loader, gait_clip_name_in(path, &model->rig, i).text);
        good = gait_array_push(NULL, &loader->clips, clip);
    }
    for (uint32_t i = 0; good && i < model->warning_count; i++)
        good = gait_array_push(NULL, &loader->warnings, model->warnings[i]);
    return good;
}

static bool add_files(figure_loader *loader, size_t *broken, gait_error *error)
{
    const gait_names *paths = &loader->files->paths;
    if (!start_lists(loader)) return gait_fail_memory(error);
    size_t faults = 0;
    for (size_t i = 0; i < paths->list.count; i++) {
        if (i == loader->own_file) continue;
        gait_error fault;
        gait_model *file = load_file(loader->files, i, true, &fault);
        if (!file && ++faults > *broken) return gait_fail(error, fault.status, "%s", fault.message);
        bool added = file ? add_clips_of(loader, paths->list.items[i], file) : warn(loader, &fault);
        gait_model_destroy(file);
        if (!added) return gait_fail_memory(error);
    }
    *broken = faults;
    return true;
}

gait_model *gait_figure_load(const gait_figure_files *files, size_t *broken, gait_error *error)
{
    figure_loader loader = {.files = files};
    if (!load_model(&loader, error)) return NULL;
    bool good = add_files(&loader, broken, error);

    gait_model *model = loader.model;
    model->rig.clip_count = (uint32_t)loader.clips.count;
    model->rig.clips = gait_pool_adopt_array(model->pool, &loader.clips);
    model->warning_count = (uint32_t)loader.warnings.count;
    model->warnings = gait_pool_adopt_array(model->pool, &loader.warnings);
    model->bytes = model->pool->bytes;
    if (good && (!model->pool->failed || gait_fail_memory(error))) return model;
    gait_model_destroy(model);
    return NULL;
}
