#include "import/common/importer.h"

#include "base/math/hash.h"
#include "base/system/system.h"
#include "base/text/names.h"
#include "model/build/builder.h"
#include <stdarg.h>
#include <stdlib.h>

enum { MAX_WARNINGS = 50, MAX_FILES_SOUGHT = 4096 };

static const size_t MAX_IMAGE_BYTES = (size_t)1 << 30; /* decoded, all of a model's together */

struct gait_importer {
    const char *path;
    gait_model_options options;
    gait_error error;
    bool z_up, has_orientation;
    gait_orientation orientation;
    gait_model_builder builder;

    gait_names image_names;
    GAIT_ARRAY(int32_t) image_of_name;
    size_t image_bytes, triangle_count, warnings_left_out, files_sought;
};

const char *gait_importer_path(const gait_importer *importer)
{
    return importer->path;
}

const gait_model_options *gait_importer_options(const gait_importer *importer)
{
    return &importer->options;
}

gait_error *gait_importer_error(gait_importer *importer)
{
    return &importer->error;
}

gait_file_axes gait_importer_axes(const gait_importer *importer)
{
    return (gait_file_axes){importer->z_up, importer->builder.model.unit};
}

void gait_importer_set_axes(gait_importer *importer, gait_file_axes axes)
{
    importer->z_up = axes.z_up;
    importer->builder.model.unit = axes.unit;
}

gait_orientation gait_importer_orientation(const gait_importer *importer)
{
    if (importer->has_orientation) return importer->orientation;
    return importer->z_up ? (gait_orientation){{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}
                          : (gait_orientation){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
}

void gait_importer_set_orientation(gait_importer *importer, gait_orientation orientation)
{
    importer->has_orientation = true;
    importer->orientation = orientation;
}

gait_model *gait_importer_model(gait_importer *importer)
{
    return &importer->builder.model;
}

gait_pool *gait_importer_pool(gait_importer *importer)
{
    return &importer->builder.pool;
}

void gait_importer_note_memory(gait_importer *importer, bool ran_out)
{
    importer->builder.pool.failed |= ran_out;
}

void gait_importer_hash(gait_importer *importer, const void *bytes, size_t size)
{
    gait_model *model = &importer->builder.model;
    model->hash = gait_hash_bytes(model->hash, bytes, size);
    model->format_1_hash = gait_hash_bytes(model->format_1_hash, bytes, size);
}

GAIT_PRINTF(4, 0)
static void describe(gait_error *error, gait_status status, gait_file_place place,
                     const char *format, va_list arguments)
{
    char cause[512];
    vsnprintf(cause, sizeof cause, format, arguments);
    if (!place.path) {
        gait_error_set(error, status, "%s", cause);
    } else if (place.line == 0) {
        gait_error_set(error, status, "%s: %s", place.path, cause);
    } else {
        gait_error_set(error, status, "%s:%u: %s", place.path, (unsigned)place.line, cause);
    }
}

void gait_importer_report(gait_importer *importer, gait_status status, gait_file_place place,
                          const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(&importer->error, status, place, format, arguments);
    va_end(arguments);
}

static void add_warning(gait_importer *importer, const char *message)
{
    const char *kept = gait_importer_string(importer, message);
    (void)gait_builder_push(&importer->builder, warnings, warning_count, kept);
}

void gait_importer_warn(gait_importer *importer, gait_file_place place, const char *format, ...)
{
    if (importer->builder.model.warning_count == MAX_WARNINGS) {
        importer->warnings_left_out++;
        return;
    }
    gait_error warning;
    va_list arguments;
    va_start(arguments, format);
    describe(&warning, GAIT_OK, place, format, arguments);
    va_end(arguments);
    add_warning(importer, warning.message);
}

bool gait_importer_expect(gait_importer *importer, size_t triangles, gait_file_place place)
{
    if (triangles > GAIT_MODEL_MAX_TRIANGLES - importer->triangle_count) {
        return gait_refuse_size(importer, place, "a model is limited to %d triangles",
                                GAIT_MODEL_MAX_TRIANGLES);
    }
    importer->triangle_count += triangles;
    return true;
}

bool gait_importer_progress(gait_importer *importer, double fraction)
{
    const gait_model_options *options = &importer->options;
    if (!options->progress || options->progress(options->user, gait_clamp(fraction, 0.0, 1.0))) {
        return true;
    }
    gait_importer_report(importer, GAIT_ERROR_SYSTEM, gait_whole_file(importer),
                         "loading was cancelled");
    return false;
}

/* The builder gives only the cause. */
static bool name_the_file(gait_importer *importer)
{
    gait_error *error = &importer->error;
    return gait_fail(error, error->status, "%s: %s", importer->path, error->message);
}

bool gait_importer_add_part(gait_importer *importer, gait_part part, gait_draft *draft)
{
    return gait_builder_add_part(&importer->builder, part, draft, &importer->error) ||
           name_the_file(importer);
}

void gait_importer_filter_parts(gait_importer *importer, bool (*keep)(void *user, gait_part *part),
                                void *user)
{
    gait_model_builder *builder = &importer->builder;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < builder->model.part_count; i++) {
        if (keep(user, &builder->model.parts[i])) {
            builder->model.parts[kept] = builder->model.parts[i];
            builder->part_points.items[kept++] = builder->part_points.items[i];
        } else {
            free(builder->part_points.items[i]);
        }
    }
    builder->part_points.count = builder->model.part_count = kept;
}

int32_t gait_importer_add_material(gait_importer *importer, gait_material material)
{
    return gait_builder_push(&importer->builder, materials, material_count, material);
}

int32_t gait_importer_add_entity(gait_importer *importer, gait_model_entity entity)
{
    return gait_builder_push(&importer->builder, entities, entity_count, entity);
}

int32_t gait_importer_add_image(gait_importer *importer, const char *name, gait_image image)
{
    gait_pool *pool = &importer->builder.pool;
    int32_t index = -1;
    if (image.pixels) {
        size_t size = (size_t)image.width * image.height * 4;
        importer->image_bytes += size;
        image.pixels = gait_pool_adopt(pool, image.pixels, size);
        index = gait_builder_push(&importer->builder, images, image_count, image);
    }
    pool->failed = pool->failed || !gait_array_push(NULL, &importer->image_of_name, index) ||
                   gait_names_add(&importer->image_names, name) < 0;
    return index;
}

bool gait_importer_find_image(const gait_importer *importer, const char *name, int32_t *image)
{
    int32_t number = gait_names_find(&importer->image_names, name);
    if (number >= 0) *image = importer->image_of_name.items[number];
    return number >= 0;
}

size_t gait_importer_image_room(const gait_importer *importer)
{
    return MAX_IMAGE_BYTES - importer->image_bytes;
}

bool gait_importer_may_seek(gait_importer *importer)
{
    return ++importer->files_sought <= MAX_FILES_SOUGHT;
}

void gait_importer_watch(gait_importer *importer, const char *path)
{
    const gait_model *model = &importer->builder.model;
    for (size_t i = 0; i < model->file_count; i++) {
        if (strcmp(model->files[i].path, path) == 0) return;
    }
    gait_model_file file = {gait_importer_string(importer, path), gait_file_stamp_of(path)};
    (void)gait_builder_push(&importer->builder, files, file_count, file);
}

static gait_importer start(const char *path, const gait_model_options *options)
{
    gait_model_options chosen = options ? *options : (gait_model_options){0};
    if (chosen.scale == 0.0) chosen.scale = 1.0;
    uint64_t hash = gait_hash_double(GAIT_HASH_START, chosen.scale);
    hash = gait_hash_integer(gait_hash_integer(hash, chosen.up), chosen.figure);
    return (gait_importer){
        .path = path,
        .options = chosen,
        .z_up = chosen.up == GAIT_UP_Z,
        .builder.model = {.unit = chosen.scale, .hash = hash, .format_1_hash = hash},
    };
}

static gait_model *finish(gait_importer *importer)
{
    if (importer->warnings_left_out > 0) {
        gait_error last;
        gait_error_set(&last, GAIT_OK, "%s: and %zu more warnings", importer->path,
                       importer->warnings_left_out);
        add_warning(importer, last.message);
    }
    gait_model *model =
        gait_builder_finish(&importer->builder, importer->options.figure, &importer->error);
    if (!model) name_the_file(importer);
    return model;
}

gait_model *gait_importer_run(bool (*read)(gait_importer *importer), const char *path,
                              const gait_model_options *options, gait_error *error)
{
    gait_importer importer = start(path, options);
    gait_model *model = read(&importer) ? finish(&importer) : NULL;
    /* Whatever else seemed wrong once memory had run out may have come of that. */
    if (importer.builder.pool.failed) (void)gait_refuse_memory(&importer);
    if (!model && error) *error = importer.error;

    gait_builder_free(&importer.builder);
    gait_array_free(NULL, &importer.image_of_name);
    gait_names_free(&importer.image_names);
    return model;
}
