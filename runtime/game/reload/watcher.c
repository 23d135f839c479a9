#include "game/reload/watcher.h"
#include "base/system/file.h"
#include <string.h>

void gait_watcher_add(gait_watcher *watcher, const char *path)
{
    for (size_t i = 0; i < watcher->files.count; i++) {
        if (strcmp(watcher->files.items[i].path, path) == 0) return;
    }
    gait_watched_file file = {gait_string_copy(NULL, path), gait_file_stamp_of(path)};
    if (!file.path || !gait_array_push(NULL, &watcher->files, file))
        gait_string_free(NULL, file.path);
}

gait_files_state gait_watcher_look(gait_watcher *watcher)
{
    gait_files_state state = GAIT_FILES_SAME;
    for (size_t i = 0; i < watcher->files.count; i++) {
        gait_watched_file *file = &watcher->files.items[i];
        gait_file_stamp stamp = gait_file_stamp_of(file->path);
        if (gait_file_stamps_equal(stamp, file->stamp)) continue;
        if (gait_file_is_held(file->path)) continue; /* letting go of it may change no stamp */
        file->stamp = stamp;
        /* The first half of an OBJ file is a valid OBJ file, so only time can tell. */
        bool whole =
            gait_ends_with(file->path, ".lua") && stamp.kind == GAIT_FILE_REGULAR && stamp.size > 0;
        if (state != GAIT_FILES_BEING_SAVED)
            state = whole ? GAIT_FILES_SAVED : GAIT_FILES_BEING_SAVED;
    }
    return state;
}

void gait_watcher_free(gait_watcher *watcher)
{
    for (size_t i = 0; i < watcher->files.count; i++)
        gait_string_free(NULL, watcher->files.items[i].path);
    gait_array_free(NULL, &watcher->files);
}
