#include "app/outputs.h"

#include "base/system/file.h"
#include "base/system/output.h"

static bool is_same_regular_file(const char *path, const char *other)
{
    return other && gait_file_stamp_of(path).kind != GAIT_FILE_OTHER &&
           gait_is_same_file(path, other);
}

bool gait_app_check_unread(const gait_app *app, const char *path, gait_error *error)
{
    bool is_read = is_same_regular_file(path, app->options->recording) ||
                   is_same_regular_file(path, app->options->ghost) ||
                   gait_game_reads(app->session.game, path) ||
                   gait_presenter_reads(app->presenter, path);
    return !is_read || gait_fail(error, GAIT_ERROR_FILE,
                                 "%s: this run reads that file, so it was left alone", path);
}

bool gait_app_check_outputs(const gait_app *app, gait_error *error)
{
    const char *paths[] = {[GAIT_OUTPUT_RECORDING] = app->options->record,
                           [GAIT_OUTPUT_PICTURE] = app->options->screenshot,
                           [GAIT_OUTPUT_TRACE] = app->options->trace,
                           [GAIT_OUTPUT_VIDEO] = app->options->video};
    for (gait_output_kind kind = 0; kind < GAIT_COUNT(paths); kind++) {
        const char *path = paths[kind];
        if (!path) continue;
        if (!gait_output_check(kind, path, error) || !gait_app_check_unread(app, path, error))
            return false;
        for (size_t earlier = 0; earlier < kind; earlier++) {
            if (is_same_regular_file(path, paths[earlier]))
                return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s: two outputs name this file",
                                 path);
        }
    }
    return true;
}
