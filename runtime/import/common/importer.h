/* One load of a model: what every format's reader fills in, and how it reports. A function here
 * that returns false has filled the error. One that returns nothing or an index notes a lack of
 * memory, which fails the load at its end. */
#ifndef GAIT_IMPORT_COMMON_IMPORTER_H
#define GAIT_IMPORT_COMMON_IMPORTER_H

#include "base/error.h"
#include "base/math/vec3.h"
#include "import/options.h"
#include "model/build/draft.h"
#include <string.h>

typedef struct gait_importer gait_importer;

/* What `read` makes of the file at `path`, or NULL. `options` may be NULL. */
gait_model *gait_importer_run(bool (*read)(gait_importer *importer), const char *path,
                              const gait_model_options *options, gait_error *error);

const char *gait_importer_path(const gait_importer *importer);

/* With a scale of 1 in place of 0. */
const gait_model_options *gait_importer_options(const gait_importer *importer);

/* Where in which file something is. A line of 0 is left out of messages. */
typedef struct {
    const char *path;
    uint32_t line;
} gait_file_place;

static inline gait_file_place gait_at_line(const gait_importer *importer, uint32_t line)
{
    return (gait_file_place){gait_importer_path(importer), line};
}

static inline gait_file_place gait_whole_file(const gait_importer *importer)
{
    return gait_at_line(importer, 0);
}

/* The load's error, for a call that names the file itself. */
gait_error *gait_importer_error(gait_importer *importer);

void gait_importer_report(gait_importer *importer, gait_status status, gait_file_place place,
                          const char *format, ...) GAIT_PRINTF(4, 5);
void gait_importer_warn(gait_importer *importer, gait_file_place place, const char *format, ...)
    GAIT_PRINTF(3, 4);

/* Expressions that are false, as gait_fail is. */
#define gait_refuse(importer, ...) \
    (gait_importer_report(importer, GAIT_ERROR_FILE, __VA_ARGS__), false)
#define gait_refuse_size(importer, ...) \
    (gait_importer_report(importer, GAIT_ERROR_LIMIT, __VA_ARGS__), false)
#define gait_refuse_memory(importer)                                              \
    (gait_importer_report(importer, GAIT_ERROR_MEMORY, gait_whole_file(importer), \
                          "out of memory"),                                       \
     false)

/* Notes a lack of memory, if there was one. */
void gait_importer_note_memory(gait_importer *importer, bool ran_out);

/* False if the load has been cancelled. */
bool gait_importer_progress(gait_importer *importer, double fraction);

/* How the file's coordinates differ from ours. */
typedef struct {
    bool z_up;
    double unit; /* metres */
} gait_file_axes;

gait_file_axes gait_importer_axes(const gait_importer *importer);

/* For a format whose own are not those that the options give. */
void gait_importer_set_axes(gait_importer *importer, gait_file_axes axes);

/* Which of the file's axes become +X, +Y and +Z. Each lies along a different one. */
typedef struct {
    gait_vec3 right, up, front;
} gait_orientation;

/* As `z_up` has it, unless the reader of a format with nodes has set another. */
gait_orientation gait_importer_orientation(const gait_importer *importer);
void gait_importer_set_orientation(gait_importer *importer, gait_orientation orientation);

/* From the file's axes and units to ours. */
static inline gait_vec3 gait_axes_point(gait_file_axes axes, gait_vec3 v)
{
    return v3_scale(axes.z_up ? v3(v.x, v.z, 0.0 - v.y) : v, axes.unit);
}

/* The model so far. Add to its lists only with the functions below, which may move them. */
gait_model *gait_importer_model(gait_importer *importer);

/* Memory that the model will own. */
gait_pool *gait_importer_pool(gait_importer *importer);

static inline const char *gait_importer_string(gait_importer *importer, const char *string)
{
    return gait_pool_string(gait_importer_pool(importer), string, strlen(string));
}

/* Adds what was read to the model's hash. */
void gait_importer_hash(gait_importer *importer, const void *bytes, size_t size);

/* Counts triangles before they are made, so that too many are refused early. */
bool gait_importer_expect(gait_importer *importer, size_t triangles, gait_file_place place);

/* Takes the name, role, convex, entity, node and skin from `part`. Always frees the draft. */
bool gait_importer_add_part(gait_importer *importer, gait_part part, gait_draft *draft);

/* Drops the parts for which `keep` is false. It may change a part's role. */
void gait_importer_filter_parts(gait_importer *importer, bool (*keep)(void *user, gait_part *part),
                                void *user);

/* Each returns the new item's index, or -1. */
int32_t gait_importer_add_material(gait_importer *importer, gait_material material);
int32_t gait_importer_add_entity(gait_importer *importer, gait_model_entity entity);

/* Takes over the pixels, and remembers the image by `name`. A name with no pixels is remembered
 * too, as -1, so that a bad image is tried only once. */
int32_t gait_importer_add_image(gait_importer *importer, const char *name, gait_image image);

/* True, with its image or -1, if the name has been added. */
bool gait_importer_find_image(const gait_importer *importer, const char *name, int32_t *image);

/* How many more bytes of pixels the model may hold. */
size_t gait_importer_image_room(const gait_importer *importer);

/* Counts a search for a file that the model names. False, with no error, past the limit. */
bool gait_importer_may_seek(gait_importer *importer);

/* Lists a file among the model's, with its stamp as it is now. */
void gait_importer_watch(gait_importer *importer, const char *path);

#endif
