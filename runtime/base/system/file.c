#include "base/system/file.h"

#include "base/math/hash.h"
#include "base/memory/memory.h"
#include "base/text/encoding.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *why_not_regular(gait_file_kind kind)
{
    if (kind == GAIT_FILE_FOLDER) return "is a folder, not a file";
    return kind == GAIT_FILE_OTHER ? "is a device or a pipe, not a file" : NULL;
}

FILE *gait_file_open_regular(const char *path, uint64_t limit, uint64_t *size, gait_error *error)
{
    gait_file_stamp stamp = gait_file_stamp_of(path);
    const char *cause = why_not_regular(stamp.kind);
    if (cause) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: %s", path, cause);
        return NULL;
    }
    if (stamp.size > limit) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "%s: is %llu bytes long, and the limit is %llu",
                       path, (unsigned long long)stamp.size, (unsigned long long)limit);
        return NULL;
    }
    FILE *file = gait_file_open(path, "rb");
    if (!file && errno == EBUSY) { /* no fault of the file's, and worth another try */
        gait_error_set(error, GAIT_ERROR_SYSTEM, "%s: cannot be read: another program is using it",
                       path);
    } else if (!file) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: cannot be read: %s", path, strerror(errno));
    }
    *size = stamp.size;
    return file;
}

bool gait_file_read(const char *path, size_t limit, gait_text *contents, gait_error *error)
{
    *contents = (gait_text){0};
    uint64_t size;
    FILE *file = gait_file_open_regular(path, limit, &size, error);
    if (!file) return false;

    size_t capacity = (size_t)size + 1;
    char *bytes = gait_reallocate(NULL, NULL, 0, capacity);
    size_t got = bytes ? fread(bytes, 1, (size_t)size, file) : 0;
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (!bytes) return gait_fail(error, GAIT_ERROR_MEMORY, "%s: no memory to read it", path);
    if (cause) {
        gait_free(NULL, bytes, capacity);
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be read: %s", path, strerror(cause));
    }
    bytes[got] = '\0';
    *contents = (gait_text){.bytes = bytes, .size = got, .capacity = capacity};
    return true;
}

bool gait_file_read_text(const char *path, size_t limit, gait_text *text, gait_error *error)
{
    if (!gait_file_read(path, limit, text, error)) return false;
    gait_text_decode_in_place(&(gait_decoder){0}, text, 0);
    bool good = text->failed ? gait_fail_memory(error)
                             : gait_text_check_zeros(path, 1, text->bytes, text->size, error);
    if (!good) gait_text_free(text);
    return good;
}

bool gait_file_replace_text(const char *path, const char *old, size_t old_size,
                            const gait_text *text, gait_error *error)
{
    gait_text bytes = {0};
    bool replaced = gait_text_encode_edit(path, old, old_size, text, &bytes, error) &&
                    gait_file_replace(path, bytes.bytes, bytes.size, error);
    gait_text_free(&bytes);
    return replaced;
}

uint64_t gait_hash_file_stamp(uint64_t hash, gait_file_stamp stamp)
{
    hash = gait_hash_integer(gait_hash_integer(hash, stamp.kind), stamp.size);
    hash = gait_hash_integer(gait_hash_integer(hash, stamp.identity), (uint64_t)stamp.modified_ns);
    return gait_hash_integer(hash, (uint64_t)stamp.changed_ns);
}

bool gait_file_stamps_equal(gait_file_stamp a, gait_file_stamp b)
{
    return a.kind == b.kind && a.size == b.size && a.identity == b.identity &&
           a.modified_ns == b.modified_ns && a.changed_ns == b.changed_ns;
}

bool gait_is_same_file(const char *a, const char *b)
{
    gait_file_stamp stamp = gait_file_stamp_of(a);
    if (stamp.kind != GAIT_FILE_MISSING) {
        return gait_file_stamps_equal(stamp, gait_file_stamp_of(b)) &&
               gait_file_identity(a) == gait_file_identity(b);
    }
    gait_path folder_a, folder_b;
    return gait_paths_are_alike(gait_path_name(a), gait_path_name(b)) &&
           gait_path_resolve(gait_path_folder(a).text, &folder_a) &&
           gait_path_resolve(gait_path_folder(b).text, &folder_b) &&
           gait_paths_are_alike(folder_a.text, folder_b.text);
}

static bool take_if_data_folder(const char *folder, const char *below, gait_path *path)
{
    gait_path candidate, library;
    return gait_path_join(&candidate, folder, below) &&
           gait_path_join(&library, candidate.text, "scripts/lib") &&
           gait_file_stamp_of(library.text).kind == GAIT_FILE_FOLDER &&
           gait_path_resolve(candidate.text, path);
}

/* A build folder names its checkout in a file, so that no path of the builder's is compiled in. */
static bool take_checkout(const char *build_folder, gait_path *path)
{
    gait_path note;
    gait_text checkout = {0};
    bool found = gait_path_join(&note, build_folder, "gait-checkout.txt") &&
                 gait_file_read(note.text, sizeof note.text, &checkout, NULL) &&
                 take_if_data_folder(checkout.bytes, ".", path);
    gait_text_free(&checkout);
    return found;
}

bool gait_data_folder(gait_path *path, gait_error *error)
{
    const char *chosen = getenv("GAIT_DATA");
    if (chosen && *chosen) {
        return take_if_data_folder(chosen, ".", path) ||
               gait_fail(error, GAIT_ERROR_FILE,
                         "%s: GAIT_DATA names it, but it has no scripts/lib", chosen);
    }
    gait_path program;
    if (gait_program_path(&program)) {
        gait_path folder = gait_path_folder(program.text);
        if (take_if_data_folder(folder.text, "data", path)) return true;
        if (take_if_data_folder(folder.text, "../share/gait", path)) return true;
        for (int depth = 0; depth < 3; depth++, folder = gait_path_folder(folder.text)) {
            if (take_checkout(folder.text, path)) return true;
        }
    }
    return gait_fail(
        error, GAIT_ERROR_FILE,
        "cannot find Gait's scripts, shaders and levels; set GAIT_DATA to their folder");
}
