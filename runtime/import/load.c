/* Choosing a reader, and the checks that every kind of file shares. */
#include "import/load.h"

#include "base/system/file.h"
#include "base/text/text.h"
#include "import/assimp/formats.h"
#include "import/brush/read.h"
#include "import/common/bounds.h"
#include "import/common/engine_names.h"
#include "import/common/side_files.h"
#include "import/gltf/gltf.h"
#include "import/isolate.h"
#include "import/obj/obj.h"

typedef struct {
    const char *ending;
    bool (*read)(gait_importer *importer);
} model_format;

/* Not X3D: assimp drops shapes from it without a word. */
static const model_format FORMATS[] = {
    {".obj", gait_read_obj},          {".map", gait_read_map},
    {".vmf", gait_read_vmf},          {".glb", gait_read_gltf},
    {".gltf", gait_read_gltf},        {".vrm", gait_read_gltf},
    {".fbx", gait_read_with_assimp},  {".dae", gait_read_with_assimp},
    {".ply", gait_read_with_assimp},  {".stl", gait_read_with_assimp},
    {".3ds", gait_read_with_assimp},  {".3mf", gait_read_with_assimp},
    {".off", gait_read_with_assimp},  {".lwo", gait_read_with_assimp},
    {".x", gait_read_with_assimp},    {".b3d", gait_read_with_assimp},
    {".ms3d", gait_read_with_assimp}, {".ac", gait_read_with_assimp},
};

static const model_format *format_of(const char *path)
{
    for (size_t i = 0; i < GAIT_COUNT(FORMATS); i++) {
        if (gait_ends_with(path, FORMATS[i].ending)) return &FORMATS[i];
    }
    return NULL;
}

static bool is_brush_map(const model_format *kind)
{
    return kind->read == gait_read_map || kind->read == gait_read_vmf;
}

bool gait_is_model_path(const char *path)
{
    return format_of(path) != NULL;
}

bool gait_model_stands_alone(const char *path)
{
    const model_format *kind = format_of(path);
    return kind && (kind->read == gait_read_obj || is_brush_map(kind));
}

static bool check_readable(gait_importer *importer)
{
    uint64_t size;
    FILE *file = gait_file_open_regular(gait_importer_path(importer), UINT64_MAX, &size,
                                        gait_importer_error(importer));
    if (!file) return false;
    static const char LFS_POINTER[] = "version https://git-lfs";
    char start[sizeof LFS_POINTER - 1];
    bool is_pointer =
        fread(start, sizeof start, 1, file) == 1 && memcmp(start, LFS_POINTER, sizeof start) == 0;
    fclose(file);
    if (is_pointer) {
        return gait_refuse(importer, gait_whole_file(importer),
                           "is a Git LFS pointer, not the model; run git lfs pull");
    }
    return size > 0 || gait_refuse(importer, gait_whole_file(importer), "is empty");
}

/* Few levels are kilometres wide, or both wide and hundreds of metres tall; a room in centimetres
 * is. Not for glTF, which is always in metres, nor for a brush map, whose unit is its game's. */
static void hint_at_centimetres(gait_importer *importer)
{
    const gait_model *model = gait_importer_model(importer);
    const gait_model_options *options = gait_importer_options(importer);
    if (model->part_count == 0 || options->scale != 1.0 || options->figure) return;
    gait_bounds box = gait_parts_bounds(model->parts, model->part_count);
    gait_vec3 size = v3_sub(box.max, box.min);
    double width = gait_max(size.x, size.z);
    if (width < 1500.0 && (width < 400.0 || size.y < 200.0)) return;
    gait_importer_warn(importer, gait_whole_file(importer),
                       "is %.0f m wide and %.0f m tall; if it was made in centimetres, use "
                       "--scale 0.01 (or scale = 0.01 in world:load)",
                       width, size.y);
}

static bool read_model(gait_importer *importer);

static bool refuse_empty(gait_importer *importer)
{
    gait_model_options options = *gait_importer_options(importer);
    options.figure = options.may_lack_meshes = true;
    options.progress = NULL;
    gait_model *clips = gait_importer_run(read_model, gait_importer_path(importer), &options, NULL);
    bool has_clips = clips && clips->rig.clip_count > 0 && clips->part_count == 0;
    gait_model_destroy(clips);
    if (!has_clips) return gait_refuse(importer, gait_whole_file(importer), "has no triangles");
    return gait_refuse(
        importer, gait_whole_file(importer),
        "holds only animation clips, and no mesh; to play them on a character, put it "
        "in the character's folder and give --model that folder");
}

static bool read_model(gait_importer *importer)
{
    gait_file_place file = gait_whole_file(importer);
    double scale = gait_importer_options(importer)->scale;
    if (!(scale >= 1e-9 && scale <= 1e9)) {
        gait_importer_report(importer, GAIT_ERROR_ARGUMENT, file,
                             "the scale must be from 1e-9 to 1e9");
        return false;
    }
    gait_importer_watch(importer, gait_importer_path(importer));
    if (gait_importer_pool(importer)->failed) return gait_refuse_memory(importer);
    if (!check_readable(importer)) return false;
    const model_format *kind = format_of(gait_importer_path(importer));
    if (!kind) {
        return gait_refuse(
            importer, file,
            "is not a kind of model that Gait reads; try .glb, .gltf, .obj, .map or .vmf");
    }
    gait_importer_hash(importer, kind->ending, strlen(kind->ending));
    if (!kind->read(importer)) return false;
    if (gait_importer_pool(importer)->failed) return gait_refuse_memory(importer);
    /* A map's parts are named after its entities, whose names are only for triggering them. */
    if (!is_brush_map(kind)) gait_apply_engine_names(importer);
    if (gait_importer_model(importer)->part_count == 0 &&
        !gait_importer_options(importer)->may_lack_meshes) {
        return refuse_empty(importer);
    }

    /* The first half of an OBJ can be a perfectly good level. */
    const gait_model_file *own = gait_importer_model(importer)->files;
    if (!gait_file_stamps_equal(own->stamp, gait_file_stamp_of(own->path))) {
        return gait_refuse(importer, file, "was still being written while it was read");
    }
    if (!is_brush_map(kind) && kind->read != gait_read_gltf) hint_at_centimetres(importer);
    return true;
}

static gait_model *load_here(const char *path, const gait_model_options *options, gait_error *error)
{
    return gait_importer_run(read_model, path, options, error);
}

void gait_model_load_in_child(gait_child *child, const void *request, size_t size)
{
    (void)size;
    gait_serve_load(load_here, child, request);
}

bool gait_model_check_place(const char *path, const gait_model_options *options, gait_error *error)
{
    gait_path resolved;
    return !gait_path_resolve(path, &resolved) || gait_model_may_read(options, resolved.text) ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: is a link to a file outside the mod", path);
}

gait_model *gait_model_load(const char *path, const gait_model_options *options, gait_error *error)
{
    const model_format *kind = format_of(path);
    if (kind && kind->read == gait_read_with_assimp)
        return gait_load_isolated(gait_model_load_in_child, load_here, 10.0, path, options, error);
    return load_here(path, options, error);
}
