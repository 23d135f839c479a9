/* Choosing a reader, and the checks that every kind of file shares. */
#include "import/load.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "import/common/side_files.h"
#include "import/isolate.h"
#include "import/readers.h"

typedef struct {
    const char *ending;
    bool (*read)(gait_builder *builder);
} format;

/* Not X3D: assimp drops shapes from it without a word. */
static const format FORMATS[] = {
    {".obj", gait_read_obj},    {".map", gait_read_map},   {".glb", gait_read_gltf},
    {".gltf", gait_read_gltf},  {".vrm", gait_read_gltf},  {".fbx", gait_read_other},
    {".dae", gait_read_other},  {".ply", gait_read_other}, {".stl", gait_read_other},
    {".3ds", gait_read_other},  {".3mf", gait_read_other}, {".off", gait_read_other},
    {".lwo", gait_read_other},  {".x", gait_read_other},   {".b3d", gait_read_other},
    {".ms3d", gait_read_other}, {".ac", gait_read_other},
};

static const format *format_of(const char *path)
{
    for (size_t i = 0; i < GAIT_COUNT(FORMATS); i++) {
        if (gait_ends_with(path, FORMATS[i].ending)) return &FORMATS[i];
    }
    return NULL;
}

bool gait_is_model_path(const char *path)
{
    return format_of(path) != NULL;
}

bool gait_model_stands_alone(const char *path)
{
    const format *kind = format_of(path);
    return kind && (kind->read == gait_read_obj || kind->read == gait_read_map);
}

bool gait_model_is_stale(const gait_model *model)
{
    for (uint32_t i = 0; i < model->file_count; i++) {
        const gait_model_file *file = &model->files[i];
        if (!gait_file_stamps_equal(file->stamp, gait_file_stamp_of(file->path))) return true;
    }
    return false;
}

static bool check_readable(gait_builder *builder)
{
    uint64_t size;
    FILE *file = gait_file_open_regular(builder->path, UINT64_MAX, &size, builder->error);
    if (!file) return false;
    fclose(file);
    return size > 0 || gait_refuse(builder, gait_whole_file(builder), "is empty");
}

/* Few levels are kilometres wide, or both wide and hundreds of metres tall; a room in centimetres
 * is. */
static void hint_at_centimetres(gait_builder *builder)
{
    if (builder->parts.count == 0 || builder->options->scale != 1.0 || builder->options->figure)
        return;
    gait_vec3 min = builder->parts.items[0].min, max = builder->parts.items[0].max;
    for (size_t i = 1; i < builder->parts.count; i++) {
        min = v3_min(min, builder->parts.items[i].min);
        max = v3_max(max, builder->parts.items[i].max);
    }
    gait_vec3 size = v3_sub(max, min);
    double width = gait_max(size.x, size.z);
    if (width < 1500.0 && (width < 400.0 || size.y < 200.0)) return;
    gait_builder_warn(builder, gait_whole_file(builder),
                      "is %.0f m wide and %.0f m tall; if it was made in centimetres, use "
                      "--scale 0.01 (or scale = 0.01 in world:load)",
                      width, size.y);
}

static bool read_model(gait_builder *builder)
{
    gait_place file = gait_whole_file(builder);
    double scale = builder->options->scale;
    if (!(scale >= 1e-9 && scale <= 1e9)) {
        gait_builder_report(builder, GAIT_ERROR_ARGUMENT, file,
                            "the scale must be from 1e-9 to 1e9");
        return false;
    }
    gait_builder_watch(builder, builder->path);
    if (builder->pool.failed) return gait_refuse_memory(builder);
    if (!check_readable(builder)) return false;
    const format *kind = format_of(builder->path);
    if (!kind) {
        return gait_refuse(builder, file,
                           "is not a kind of model that Gait reads; try .glb, .gltf, .obj or .map");
    }
    builder->model.hash = gait_hash_bytes(builder->model.hash, kind->ending, strlen(kind->ending));
    if (!kind->read(builder)) return false;

    /* The first half of an OBJ can be a perfectly good level. */
    if (!gait_file_stamps_equal(builder->files.items[0].stamp, gait_file_stamp_of(builder->path))) {
        return gait_refuse(builder, file, "was still being written while it was read");
    }
    if (kind->read != gait_read_map) hint_at_centimetres(builder);
    return true;
}

static gait_model *load_here(const char *path, const gait_model_options *options, gait_error *error)
{
    gait_model_options chosen = options ? *options : (gait_model_options){0};
    if (chosen.scale == 0.0) chosen.scale = 1.0;
    gait_builder builder = gait_builder_start(path, error);
    builder.options = &chosen;
    builder.z_up = chosen.up == GAIT_UP_Z;
    builder.figure = chosen.figure;
    builder.model.unit = chosen.scale;
    builder.model.hash = gait_hash_double(GAIT_HASH_START, chosen.scale);
    builder.model.hash = gait_hash_integer(builder.model.hash, chosen.up);
    builder.model.hash = gait_hash_integer(builder.model.hash, chosen.figure);
    return gait_builder_finish(&builder, read_model(&builder));
}

gait_model *gait_model_load(const char *path, const gait_model_options *options, gait_error *error)
{
    const format *kind = format_of(path);
    /* A glTF is checked before assimp sees it, and a small one may name much data and many images.
     */
    if (kind && kind->read == gait_read_gltf)
        return gait_load_isolated(load_here, 60.0, path, options, error);
    if (kind && kind->read == gait_read_other)
        return gait_load_isolated(load_here, 10.0, path, options, error);
    return load_here(path, options, error);
}
