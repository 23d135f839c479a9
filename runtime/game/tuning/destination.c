#include "game/tuning/destination.h"

#include "base/system/file.h"
#include "game/mods/bundled.h"
#include "game/mods/catalog.h"
#include "game/mods/title.h"
#include "script/vm/source.h"
#include <string.h>

static bool exists_in(const char *folder, const char *name)
{
    gait_path path;
    return gait_path_join(&path, folder, name) &&
           gait_file_stamp_of(path.text).kind != GAIT_FILE_MISSING;
}

static bool is_checkout(void)
{
    gait_path data;
    return gait_data_folder(&data, NULL) &&
           (exists_in(data.text, "CMakeLists.txt") || exists_in(data.text, ".git"));
}

bool gait_may_save_into(const char *style, const char *path)
{
    return !gait_is_bundled(path, NULL) || (gait_is_bundled(style, NULL) && is_checkout());
}

static int stem_size(const char *script)
{
    return (int)strlen(script) - (gait_ends_with(script, ".lua") ? 4 : 0);
}

static bool presets_beside(const char *script, gait_path *path, gait_error *error)
{
    return gait_path_format(path, "%.*s.presets", stem_size(script), script) ||
           gait_fail(error, GAIT_ERROR_LIMIT, "%s: the path is too long", script);
}

bool gait_preset_paths(const char *style, const char *script, gait_path paths[2], gait_error *error)
{
    paths[1].text[0] = '\0';
    if (!presets_beside(script, &paths[0], error)) return false;
    gait_path name, users;
    if (!gait_is_bundled(script, &name) || !gait_user_data_folder(&users) ||
        !gait_path_format(&users, "%s/presets/%.*s.presets", users.text, stem_size(name.text),
                          name.text)) {
        return true;
    }
    paths[1] = paths[0];
    paths[gait_may_save_into(style, script) ? 1 : 0] = users;
    return true;
}

static bool copy_presets(const char *style, const char *copy, gait_error *error)
{
    gait_path from[2], to;
    if (!gait_preset_paths(style, style, from, error) || !presets_beside(copy, &to, error))
        return false;
    const char *source = from[gait_file_stamp_of(from[0].text).kind == GAIT_FILE_MISSING].text;
    if (gait_file_stamp_of(source).kind == GAIT_FILE_MISSING) return true;
    gait_text bytes = {0};
    bool copied = gait_file_read(source, GAIT_SOURCE_LIMIT, &bytes, error) &&
                  gait_file_replace(to.text, bytes.bytes, bytes.size, error);
    gait_text_free(&bytes);
    return copied;
}

static bool is_taken(const char *name, const gait_path *copy)
{
    gait_path rival;
    return gait_file_stamp_of(copy->text).kind != GAIT_FILE_MISSING ||
           gait_catalog_resolve(GAIT_ROLE_STYLE, name, &rival, NULL);
}

bool gait_copy_bundled_style(const char *style, const gait_text *text, gait_path *copy,
                             gait_error *error)
{
    const char *original = gait_path_name(style);
    gait_path data, name;
    if (!gait_user_data_folder(&data))
        return gait_fail(error, GAIT_ERROR_FILE, "there is no home folder to copy %s to", original);
    gait_path_format(&name, "my_%.*s", stem_size(original), original);
    for (int number = 2;; number++) {
        if (!gait_path_format(copy, "%s/mods/%s/styles/%s.lua", data.text, name.text, name.text))
            return gait_fail(error, GAIT_ERROR_LIMIT, "%s: the path is too long", data.text);
        if (!is_taken(name.text, copy)) break;
        gait_path_format(&name, "my_%.*s_%d", stem_size(original), original, number);
    }

    gait_text renamed = {0};
    gait_script_retitle(&renamed, text, name.text);
    bool made = (!renamed.failed || gait_fail_memory(error)) &&
                gait_folder_make(gait_path_folder(copy->text).text, error) &&
                copy_presets(style, copy->text, error) &&
                gait_file_replace(copy->text, renamed.bytes, renamed.size, error);
    gait_text_free(&renamed);
    return made;
}
