#include "game/pack/archive/archive.h"

#include "base/system/file.h"

bool gait_archive_has_room(const gait_archive *archive, const char *name, uint64_t size,
                           gait_error *error)
{
    return (archive->files.count < GAIT_ARCHIVE_MOST_FILES &&
            size <= GAIT_ARCHIVE_MOST_BYTES - archive->size) ||
           gait_fail(error, GAIT_ERROR_LIMIT, "%s: a package holds at most %d files and %d MB",
                     name, GAIT_ARCHIVE_MOST_FILES, GAIT_ARCHIVE_MOST_BYTES >> 20);
}

bool gait_archive_add(gait_archive *archive, const char *name, gait_text *bytes, bool executable,
                      gait_error *error)
{
    gait_archived_file file = {gait_string_copy(NULL, name), *bytes, executable};
    *bytes = (gait_text){0};
    if (gait_archive_has_room(archive, name, file.bytes.size, error)) {
        if (file.name && !file.bytes.failed && gait_array_push(NULL, &archive->files, file)) {
            archive->size += file.bytes.size;
            return true;
        }
        gait_fail_memory(error);
    }
    gait_string_free(NULL, file.name);
    gait_text_free(&file.bytes);
    return false;
}

bool gait_archive_add_file(gait_archive *archive, const char *name, const char *path,
                           bool executable, gait_error *error)
{
    gait_text bytes = {0};
    return gait_archive_has_room(archive, path, gait_file_stamp_of(path).size, error) &&
           gait_file_read(path, GAIT_ARCHIVE_MOST_BYTES, &bytes, error) &&
           gait_archive_add(archive, name, &bytes, executable, error);
}

void gait_archive_free(gait_archive *archive)
{
    for (size_t i = 0; i < archive->files.count; i++) {
        gait_string_free(NULL, archive->files.items[i].name);
        gait_text_free(&archive->files.items[i].bytes);
    }
    gait_array_free(NULL, &archive->files);
    archive->size = 0;
}
