#include "import/saves.h"

#include "base/error.h"
#include "base/system/file.h"

typedef struct gait_save {
    unsigned usual_signs; /* GAIT_CUT bits of the version that last loaded; all before the first */

    /* A refusal that stands until the file is touched. Reading a large one again at each retry
     * would make the old level stutter. */
    bool refused;
    gait_file_stamp stamp;
    gait_error why;
    double scale;
    gait_up_axis up;
    uint64_t doubted; /* the hash of a model that only looked half written; else 0 */
} gait_save;

static gait_save *save_of(gait_saves *saves, const char *path)
{
    if (!gait_array_reserve(NULL, &saves->latest, saves->latest.count + 1)) return NULL;
    int32_t number = gait_names_add(&saves->paths, path);
    if (number < 0) return NULL;
    if ((size_t)number == saves->latest.count) {
        saves->latest.items[saves->latest.count++] = (gait_save){.usual_signs = ~0u};
    }
    return &saves->latest.items[number];
}

static bool still_refuses(const gait_save *last, const gait_save *now)
{
    return last->refused && gait_file_stamps_equal(last->stamp, now->stamp) &&
           (last->doubted != 0 || (last->scale == now->scale && last->up == now->up));
}

static bool check_looks_whole(const gait_model *model, const gait_save *last, gait_error *error)
{
    unsigned signs = model->signs_of_cut & ~last->usual_signs;
    if (signs == 0 || model->hash == last->doubted) return true;
    const char *sign = signs & GAIT_CUT_MID_LINE         ? "with no line break"
                       : signs & GAIT_CUT_SPARE_VERTICES ? "with vertices that no face uses"
                       : signs & GAIT_CUT_EMPTY_OBJECT   ? "with an object that has no faces"
                                                         : "with a vt or a vn that no face uses";
    return gait_fail(error, GAIT_ERROR_FILE,
                     "%s:%u: looks half written: it now ends %s (if it is whole, save it again "
                     "unchanged)",
                     model->files[0].path, (unsigned)model->last_line, sign);
}

gait_model *gait_saves_load(gait_saves *saves, const char *path, const gait_model_options *options,
                            gait_error *error)
{
    gait_save *last = save_of(saves, path);
    if (!last) {
        gait_fail_memory(error);
        return NULL;
    }
    gait_save now = {.usual_signs = last->usual_signs,
                     .stamp = gait_file_stamp_of(path),
                     .scale = options ? options->scale : 0.0,
                     .up = options ? options->up : GAIT_UP_USUAL};
    if (!still_refuses(last, &now)) {
        gait_model *model = gait_model_load(path, options, &now.why);
        if (model && check_looks_whole(model, last, &now.why)) {
            *last = (gait_save){.usual_signs = model->signs_of_cut};
            return model;
        }
        now.doubted = model ? model->hash : 0;
        now.refused = gait_model_stands_alone(path) &&
                      (now.why.status == GAIT_ERROR_FILE || now.why.status == GAIT_ERROR_LIMIT);
        gait_model_destroy(model);
        *last = now;
    }
    if (error) *error = last->why;
    return NULL;
}

void gait_saves_free(gait_saves *saves)
{
    gait_names_free(&saves->paths);
    gait_array_free(NULL, &saves->latest);
}
