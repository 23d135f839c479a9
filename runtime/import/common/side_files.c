#include "import/common/side_files.h"

#include "base/system/file.h"
#include "base/text/encoding.h"
#include "base/text/scan.h"

static const size_t MAX_FILE_BYTES = (size_t)2000 << 20;

bool gait_model_may_read(const gait_model_options *options, const char *resolved)
{
    const char *const *folders = options->only_in;
    return !folders[0] || gait_path_is_inside(resolved, folders[0]) ||
           (folders[1] && gait_path_is_inside(resolved, folders[1]));
}

bool gait_side_file_is_allowed(const gait_importer *importer, const char *path)
{
    gait_path resolved;
    return gait_path_resolve(path, &resolved) &&
           gait_model_may_read(gait_importer_options(importer), resolved.text);
}

static bool is_readable(const gait_importer *importer, const char *path)
{
    return gait_file_stamp_of(path).kind == GAIT_FILE_REGULAR &&
           gait_side_file_is_allowed(importer, path);
}

static void take_spelling(void *user, const char *name)
{
    gait_path *path = user;
    char *last = path->text + (gait_path_name(path->text) - path->text);
    if (gait_same_word(last, name)) memcpy(last, name, strlen(name) + 1);
}

static bool try_path(gait_importer *importer, const char *folder, const char *name,
                     gait_path *found)
{
    if (!gait_path_join(found, folder, name)) return false;
    if (is_readable(importer, found->text)) return true;
    gait_path parent = gait_path_folder(found->text);
    gait_error error;
    if (gait_folder_list(parent.text, take_spelling, found, &error)) {
        return is_readable(importer, found->text);
    }
    gait_importer_note_memory(importer, error.status == GAIT_ERROR_MEMORY);
    return false;
}

static int hex_value(char digit)
{
    if (gait_is_digit(digit)) return digit - '0';
    char letter = gait_lower(digit);
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/* Forward slashes, and %XX as its byte. */
static void respell(char *name)
{
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in == '%' && hex_value(in[1]) > 0 && hex_value(in[2]) >= 0) {
            *out++ = (char)(hex_value(in[1]) * 16 + hex_value(in[2]));
            in += 2;
        } else {
            *out++ = (char)(*in == '\\' ? '/' : *in);
        }
    }
    *out = '\0';
}

bool gait_side_file_find(gait_importer *importer, const char *from, const char *name,
                         gait_path *found)
{
    gait_path folder = gait_path_folder(from), plain, textures;
    if (!gait_importer_may_seek(importer) || !gait_path_format(&plain, "%s", name) ||
        !gait_path_join(&textures, folder.text, "textures")) {
        return false;
    }
    respell(plain.text);
    const char *last = gait_path_name(plain.text);
    bool exists = try_path(importer, folder.text, name, found) ||
                  try_path(importer, folder.text, plain.text, found) ||
                  try_path(importer, folder.text, last, found) ||
                  try_path(importer, textures.text, last, found);
    /* A missing file is watched too, so that the model reloads when it arrives. */
    if (exists || gait_path_join(found, folder.text, plain.text)) {
        gait_importer_watch(importer, found->text);
    }
    return exists;
}

bool gait_side_file_read(gait_importer *importer, const char *path, gait_text *contents,
                         gait_error *error)
{
    gait_error fault;
    if (!gait_file_read(path, MAX_FILE_BYTES, contents, &fault)) {
        gait_importer_note_memory(importer, fault.status == GAIT_ERROR_MEMORY);
        return gait_fail(error, fault.status, "%s", fault.message);
    }
    gait_importer_hash(importer, contents->bytes, contents->size);
    return true;
}

bool gait_side_file_decode(gait_importer *importer, gait_text *contents)
{
    gait_text_decode_in_place(&(gait_decoder){0}, contents, 0);
    return !contents->failed || gait_refuse_memory(importer);
}
