#include "game/mods/catalog.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "game/mods/discover.h"
#include "game/mods/survey.h"

const char *gait_role_name(gait_role kind)
{
    return kind == GAIT_ROLE_STYLE ? "style" : kind == GAIT_ROLE_CAMERA ? "camera" : "level";
}

bool gait_catalog_guess_kind(const char *path, gait_role *kind)
{
    gait_path folder = gait_path_folder(path);
    if (gait_kind_of_folder(gait_path_name(folder.text), kind)) return true;
    gait_script_survey survey;
    if (!gait_survey_file(path, false, &survey, NULL) || !survey.has_kind) return false;
    *kind = survey.kind;
    return true;
}

static void free_entry(gait_entry *entry)
{
    gait_string_free(NULL, entry->name);
    gait_string_free(NULL, entry->path);
    gait_string_free(NULL, entry->about);
    gait_string_free(NULL, entry->problem);
}

void gait_catalog_free(gait_catalog *catalog)
{
    for (size_t i = 0; i < catalog->entries.count; i++) free_entry(&catalog->entries.items[i]);
    gait_array_free(NULL, &catalog->entries);
    catalog->stamp = 0;
}

static const gait_entry *find_entry(const gait_catalog *catalog, gait_role kind, const char *name)
{
    for (size_t i = 0; i < catalog->entries.count; i++) {
        const gait_entry *entry = &catalog->entries.items[i];
        if (entry->kind == kind && strcmp(entry->name, name) == 0) return entry;
    }
    return NULL;
}

/* The folders searched can overlap, as when playing inside Gait's own. */
static bool is_listed(const gait_catalog *catalog, const char *path)
{
    for (size_t i = 0; i < catalog->entries.count; i++) {
        const char *other = catalog->entries.items[i].path;
        if (strcmp(gait_path_name(other), gait_path_name(path)) != 0) continue;
        if (gait_is_same_file(other, path)) return true;
    }
    return false;
}

static void insert(gait_catalog *catalog, gait_entry entry)
{
    if (!entry.name || !entry.path || !entry.about ||
        !gait_array_push(NULL, &catalog->entries, entry)) {
        free_entry(&entry);
        return;
    }
    gait_entry *items = catalog->entries.items;
    size_t at = catalog->entries.count - 1;
    for (; at > 0 && items[at - 1].kind > entry.kind; at--) items[at] = items[at - 1];
    items[at] = entry;
}

/* Leaves `survey` empty for a model. */
static bool examine(const gait_found_file *file, gait_script_survey *survey, gait_error *error)
{
    *survey = (gait_script_survey){0};
    if (!gait_ends_with(file->path, ".lua")) return true;
    if (!file->has_kind &&
        (!gait_survey_file(file->path, false, survey, error) || !survey->has_kind)) {
        return false;
    }
    return gait_survey_file(file->path, !file->bundled, survey, error);
}

static void add_file(void *user, const gait_found_file *file)
{
    gait_catalog *catalog = user;
    if (is_listed(catalog, file->path)) return;
    gait_script_survey survey;
    gait_error problem = {0};
    bool broken = !examine(file, &survey, &problem);
    if (!file->has_kind && !survey.has_kind) return;

    gait_role kind = file->has_kind ? file->kind : survey.kind;
    const gait_entry *rival = find_entry(catalog, kind, file->name);
    if (rival && !broken) {
        gait_error_set(
            &problem, GAIT_ERROR_FILE,
            "%s: the name `%s` is taken by %s; rename this %s, or ask for it by its path",
            file->path, file->name, rival->bundled ? "one of Gait's own" : rival->path,
            gait_role_name(kind));
    }
    insert(catalog, (gait_entry){
                        .kind = kind,
                        .name = gait_string_copy(NULL, rival ? file->path : file->name),
                        .path = gait_string_copy(NULL, file->path),
                        .about = gait_string_copy(NULL, survey.about),
                        .problem = rival || broken ? gait_string_copy(NULL, problem.message) : NULL,
                        .bundled = file->bundled,
                        .broken = broken,
                    });
}

static void stamp_file(void *user, const gait_found_file *file)
{
    uint64_t hash = gait_hash_string(*(uint64_t *)user, file->path);
    *(uint64_t *)user = gait_hash_file_stamp(hash, file->stamp);
}

bool gait_catalog_refresh(gait_catalog *catalog)
{
    uint64_t stamp = GAIT_HASH_START;
    gait_discover(stamp_file, &stamp);
    if (stamp == catalog->stamp) return false;
    gait_catalog_free(catalog);
    gait_discover(add_file, catalog);
    catalog->stamp = stamp;
    return true;
}

typedef struct {
    gait_role kind;
    const char *name;
    gait_path *path;
    bool found;
} name_query;

static void match_file(void *user, const gait_found_file *file)
{
    name_query *q = user;
    if (q->found || strcmp(file->name, q->name) != 0) return;
    gait_role kind = file->kind;
    if (!file->has_kind && !gait_catalog_guess_kind(file->path, &kind)) return;
    q->found = kind == q->kind && gait_path_format(q->path, "%s", file->path);
}

/* Games are made by the hundred, so the usual case must not walk any folder. */
static bool find_bundled(gait_role kind, const char *name, gait_path *path)
{
    return gait_data_folder(path, NULL) &&
           gait_path_format(path, "%s/%s%ss/%s.lua", path->text,
                            kind == GAIT_ROLE_LEVEL ? "" : "scripts/", gait_role_name(kind),
                            name) &&
           gait_file_stamp_of(path->text).kind == GAIT_FILE_REGULAR;
}

static bool refuse_name(gait_role kind, const char *name, gait_error *error)
{
    gait_catalog catalog = {0};
    gait_catalog_refresh(&catalog);
    const char *closest = NULL, *what = gait_role_name(kind);
    const gait_entry *other_kind = NULL;
    for (size_t i = 0; i < catalog.entries.count; i++) {
        const gait_entry *entry = &catalog.entries.items[i];
        const char *both[] = {closest ? closest : entry->name, entry->name};
        if (entry->kind == kind) closest = gait_closest_name(name, both, 2);
        if (entry->kind != kind && strcmp(entry->name, name) == 0) other_kind = entry;
    }
    if (other_kind) {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "unknown %s `%s`: that is a %s", what, name,
                       gait_role_name(other_kind->kind));
    } else if (closest) {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "unknown %s `%s`: did you mean `%s`?", what,
                       name, closest);
    } else {
        gait_error_set(error, GAIT_ERROR_ARGUMENT, "unknown %s `%s`: `gait list` shows them all",
                       what, name);
    }
    gait_catalog_free(&catalog);
    return false;
}

static void match_any(void *user, const gait_found_file *file)
{
    name_query *q = user;
    if (!q->found && file->kind == q->kind) q->found = gait_path_format(q->path, "%s", file->path);
}

/* A mod's folder stands for the one in it that has its name, or else for the first. */
static bool resolve_mod(name_query *q, const char *folder, gait_error *error)
{
    gait_path resolved;
    if (gait_path_resolve(folder, &resolved)) {
        q->name = gait_path_name(resolved.text);
        gait_discover_mod(folder, match_file, q);
        gait_discover_mod(folder, match_any, q);
        q->name = NULL;
    }
    return q->found || gait_fail(error, GAIT_ERROR_FILE, "%s: this folder holds no %s", folder,
                                 gait_role_name(q->kind));
}

bool gait_catalog_resolve(gait_role kind, const char *name, gait_path *path, gait_error *error)
{
    /* `name` may be the text of `path`. */
    gait_path given;
    if (!gait_path_format(&given, "%s", name)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%.60s...: the path is too long", name);
    }
    gait_path_from_native(given.text);
    name = given.text;
    name_query q = {kind, name, path, false};
    bool has_folder = strpbrk(name, "/\\") != NULL;
    if (!has_folder && find_bundled(kind, name, path)) return true;

    gait_file_kind on_disk = gait_file_stamp_of(name).kind;
    bool looks_like_path = has_folder || strchr(name, '.');
    if (!has_folder && !(looks_like_path && on_disk == GAIT_FILE_REGULAR)) {
        gait_discover(match_file, &q);
        if (q.found) return true;
    }
    if (on_disk == GAIT_FILE_FOLDER) {
        return resolve_mod(&q, name, error) || (!looks_like_path && refuse_name(kind, name, error));
    }
    *path = given;
    if (on_disk != GAIT_FILE_MISSING) return true;
    if (!looks_like_path) return refuse_name(kind, name, error);
    return gait_fail(error, GAIT_ERROR_FILE, "%s: no such file", name);
}
