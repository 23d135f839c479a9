#include "game/reload/sources.h"

#include "base/system/file.h"
#include "game/reload/models/entries.h"
#include "script/files/locate.h"
#include <string.h>

static const char STYLE_PREFIX[] = "@style ";

static bool read_file(gait_files *files, const char *script, const char *module, gait_path *path,
                      gait_text *bytes, gait_error *error)
{
    const char *from = *module ? gait_files_reach(files, script) : script;
    if (!gait_source_locate(from, *module ? module : NULL, path, error)) return false;
    gait_watcher_add(&files->watcher, path->text);
    return gait_file_read(path->text, GAIT_SOURCE_LIMIT, bytes, error);
}

static const gait_script_entry *fetch_file(gait_files *files, const char *script,
                                           const char *module, gait_error *error)
{
    gait_path path;
    gait_text bytes = {0};
    if (!read_file(files, script, module, &path, &bytes, error)) return NULL;
    gait_script_entry entry = {script, module, path.text, bytes.bytes, bytes.size, 0};
    const gait_script_entry *kept = gait_script_map_put(&files->latest, entry, error);
    gait_text_free(&bytes);
    return kept;
}

bool gait_files_supply(gait_files *files, const char *script, const char *text, gait_error *error)
{
    gait_script_entry entry = {script, "", "", text, strlen(text), 0};
    return gait_script_map_put(&files->latest, entry, error) != NULL;
}

bool gait_files_resolve(const gait_files *files, const char *script, gait_role kind,
                        const char *name, gait_path *path, gait_error *error)
{
    script = gait_files_reach(files, script);
    if (gait_source_names_file(name) || gait_is_model_path(name)) {
        return gait_source_locate_file(script, name, path, error);
    }
    gait_path folder;
    gait_path_format(&folder, "%ss", gait_role_name(kind));
    return gait_source_locate_in_mod(script, folder.text, name, path) ||
           gait_catalog_resolve(kind, name, path, error);
}

static const gait_script_entry *fetch_style_path(gait_files *files, const char *script,
                                                 const char *name, gait_error *error)
{
    const char *style = name + strlen(STYLE_PREFIX);
    bool trusted = !*script && !files->recording;
    gait_path path;
    if (trusted ? !gait_catalog_resolve(GAIT_ROLE_STYLE, style, &path, error)
                : !gait_files_resolve(files, script, GAIT_ROLE_STYLE, style, &path, error)) {
        return NULL;
    }
    gait_script_entry entry = {script, name, path.text, "", 0, 0};
    return gait_script_map_put(&files->latest, entry, error);
}

const char *gait_entry_asked_name(const char *name)
{
    size_t size = strlen(STYLE_PREFIX);
    return strncmp(name, STYLE_PREFIX, size) == 0 ? name + size : gait_model_asked_name(name);
}

bool gait_style_entry_name(const char *style, gait_path *name, gait_error *error)
{
    return gait_path_format(name, "%s%s", STYLE_PREFIX, style) ||
           gait_fail(error, GAIT_ERROR_LIMIT, "the style's name is too long");
}

const gait_script_entry *gait_files_latest(gait_files *files, const char *script, const char *name,
                                           gait_error *error)
{
    const gait_script_entry *entry = gait_script_map_find(&files->latest, script, name);
    if (entry) return entry;
    if (strncmp(name, STYLE_PREFIX, strlen(STYLE_PREFIX)) == 0) {
        entry = fetch_style_path(files, script, name, error);
    } else if (*name == '@') {
        entry = gait_files_fetch_model(files, script, name, error);
    } else {
        entry = fetch_file(files, script, name, error);
    }
    if (!entry) files->watcher.missed_file = true;
    return entry;
}

void gait_files_explain_absence(const char *script, const char *name, gait_error *error)
{
    const char *asked = gait_entry_asked_name(name);
    gait_path path;
    bool is_here = true;
    if (*name && !asked) {
        is_here = gait_source_locate("", name, &path, error);
    } else if (asked && (gait_model_asked_name(name) || gait_source_names_file(asked))) {
        is_here = gait_source_locate_file("", asked, &path, error);
    } else if (asked) {
        is_here = gait_catalog_resolve(GAIT_ROLE_STYLE, asked, &path, error);
    }
    if (!is_here) return;
    gait_error_set(error, GAIT_ERROR_FILE, "`%s` is not in the recording",
                   asked   ? asked
                   : *name ? name
                           : script);
}

bool gait_files_changed(gait_files *files, const gait_script_entry *entry)
{
    if (!*entry->script || !*entry->path) return false;
    if (gait_script_map_find(&files->recorded, entry->script, "")) return false;
    if (gait_is_model_entry(entry)) return gait_files_model_changed(files, entry);
    if (*entry->name == '@') return false;

    gait_path path;
    gait_text bytes = {0};
    bool same = read_file(files, entry->script, entry->name, &path, &bytes, NULL) &&
                bytes.size == entry->size &&
                (bytes.size == 0 || memcmp(bytes.bytes, entry->bytes, bytes.size) == 0);
    gait_text_free(&bytes);
    return !same;
}

void gait_files_drop(gait_files *files, const char *script)
{
    gait_path key;
    gait_path_format(&key, "%s", script);
    for (size_t i = files->latest.entries.count; i-- > 0;) {
        const gait_script_entry *entry = &files->latest.entries.items[i];
        bool supplied = !*entry->path;
        if (supplied || strcmp(entry->script, key.text) != 0) continue;
        gait_script_map_remove(&files->latest, key.text, entry->name);
    }
}

void gait_files_free(gait_files *files)
{
    gait_script_map_free(&files->latest);
    gait_script_map_free(&files->recorded);
    gait_script_map_free(&files->for_frames);
    gait_watcher_free(&files->watcher);
    gait_model_cache_free(&files->models);
    gait_model_archive_free(&files->archive);
}
