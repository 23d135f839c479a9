#include "base/system/output.h"

#include "base/system/file.h"
#include <errno.h>
#include <string.h>

static const struct {
    const char *noun, *endings[6], *signature;
} KINDS[] = {
    [GAIT_OUTPUT_RECORDING] = {"a recording", {".gaitrec"}, "\x89GAITREC"},
    [GAIT_OUTPUT_PICTURE] = {"a PNG picture", {".png"}, "\x89PNG\r\n"},
    [GAIT_OUTPUT_TRACE] = {"a trace", {".csv"}, "tick,x,y,z,"},
    [GAIT_OUTPUT_VIDEO] = {"a video", {".mp4", ".webm", ".mov", ".mkv", ".gif"}, NULL},
    [GAIT_OUTPUT_SHEET] = {"an SVG picture", {".svg"}, "<svg "},
    [GAIT_OUTPUT_PAGE] = {"a web page", {".html", ".htm"}, NULL},
    [GAIT_OUTPUT_ARCHIVE] = {"an archive", {".zip", ".tar.gz", ".tgz"}, NULL},
    /* A level has the same endings, so only the first bytes count. */
    [GAIT_OUTPUT_REACH] = {"a reach that Gait exported",
                           {NULL},
                           "{\"asset\":{\"generator\":\"Gait reach"},
};

static bool is_named_like(gait_output_kind kind, const char *path)
{
    for (const char *const *ending = KINDS[kind].endings; *ending; ending++) {
        if (gait_ends_with(path, *ending)) return true;
    }
    return false;
}

static bool file_starts_with(const char *path, const char *signature)
{
    char start[64];
    FILE *file = gait_file_open(path, "rb");
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) fclose(file);
    return size >= strlen(signature) && memcmp(start, signature, strlen(signature)) == 0;
}

bool gait_output_check(gait_output_kind kind, const char *path, gait_error *error)
{
    gait_file_stamp stamp = gait_file_stamp_of(path);
    if (stamp.kind != GAIT_FILE_REGULAR || stamp.size == 0) return true;
    gait_path target;
    bool same_kind = (gait_path_resolve(path, &target) && is_named_like(kind, target.text)) ||
                     (KINDS[kind].signature && file_starts_with(path, KINDS[kind].signature));
    return same_kind ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: this file is not %s, so it was left alone", path,
                     KINDS[kind].noun);
}

bool gait_output_write(gait_output_kind kind, const char *path, const void *bytes, size_t size,
                       gait_error *error)
{
    return gait_output_check(kind, path, error) && gait_file_replace(path, bytes, size, error);
}

FILE *gait_output_open(gait_output_kind kind, const char *path, gait_error *error)
{
    if (!gait_output_check(kind, path, error)) return NULL;
    FILE *file = gait_file_open(path, "wb");
    if (!file) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: cannot be written: %s", path,
                       errno == EBUSY ? "another program is using it" : strerror(errno));
    }
    return file;
}
