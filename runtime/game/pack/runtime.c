#include "game/pack/runtime.h"

#include "base/system/file.h"
#include "game/mods/start.h"
#include "game/pack/archive/tar.h"
#include "game/pack/archive/zip.h"
#include <string.h>

static const gait_system_package PACKAGES[] = {
    {"windows", "zip", "gait.exe", "data", {"gait.com", "licences", "docs"}, true},
    {"linux", "tar.gz", "bin/gait", "share/gait", {"share/doc"}, false},
};

const gait_system_package *gait_system_package_for(const char *name)
{
    for (size_t i = 0; i < GAIT_COUNT(PACKAGES); i++) {
        if (strcmp(PACKAGES[i].name, name) == 0) return &PACKAGES[i];
    }
    return NULL;
}

static bool is_another_mods(const gait_system_package *system, const char *name)
{
    gait_path mod;
    return gait_path_join(&mod, system->data, GAIT_PACKED_MOD) &&
           gait_path_is_inside(name, mod.text);
}

static bool is_file_in(const char *folder, const char *below, const char *name, gait_path *path)
{
    return gait_path_format(path, "%s/%s/%s", folder, below, name) &&
           gait_file_stamp_of(path->text).kind == GAIT_FILE_REGULAR;
}

/* `built_in` is where `./dev package` leaves it in a checkout. */
static bool find(const char *below, const char *name, const char *built_in, gait_path *path)
{
    gait_path data, users;
    return (gait_data_folder(&data, NULL) && (is_file_in(data.text, below, name, path) ||
                                              is_file_in(data.text, built_in, name, path))) ||
           (gait_user_data_folder(&users) && is_file_in(users.text, below, name, path));
}

bool gait_read_web_player(const char *path, gait_text *page, gait_error *error)
{
    gait_path found;
    if (!path && !find("runtimes/web", "player.html", "build/page", &found)) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "this Gait has no player for the web. Every release package has one; in a "
                         "checkout, `./dev package web` builds it");
    }
    return gait_file_read(path ? path : found.text, GAIT_ARCHIVE_MOST_BYTES, page, error);
}

typedef struct {
    const gait_system_package *system;
    gait_archive *files;
    gait_path top, below;
    bool ok;
    gait_error *error;
} own_package;

static void take_own(void *user, const char *name)
{
    own_package *own = user;
    gait_path above = own->below, path;
    gait_path_format(&own->below, "%s%s%s", above.text, *above.text ? "/" : "", name);
    gait_path_join(&path, own->top.text, own->below.text);
    gait_file_kind kind = gait_file_stamp_of(path.text).kind;
    bool wanted = own->ok && *name != '.' && !is_another_mods(own->system, own->below.text);
    if (wanted && kind == GAIT_FILE_FOLDER) {
        if (!gait_folder_list(path.text, take_own, own, own->error)) own->ok = false;
    } else if (wanted && kind == GAIT_FILE_REGULAR) {
        bool is_program = strcmp(own->below.text, own->system->program) == 0;
        own->ok =
            gait_archive_add_file(own->files, own->below.text, path.text, is_program, own->error);
    }
    own->below = above;
}

/* True if this very program was unpacked from that system's package. */
static bool find_own_package(const gait_system_package *system, gait_path *top)
{
    gait_path data, expected;
    if (strcmp(system->name, GAIT_PACKAGE_SYSTEM) != 0 || !gait_program_path(top)) return false;
    *top = gait_path_folder(top->text);
    if (strchr(system->program, '/')) *top = gait_path_folder(top->text);
    return gait_data_folder(&data, NULL) && gait_path_join(&expected, top->text, system->data) &&
           gait_is_same_file(data.text, expected.text);
}

/* The user may keep anything beside the program, so only what is known to be Gait's is taken. */
static bool read_own_package(own_package *own)
{
    take_own(own, own->system->program);
    take_own(own, own->system->data);
    for (const char *const *name = own->system->others; *name; name++) take_own(own, *name);
    return own->ok;
}

static bool read_archive(const gait_system_package *system, const char *path, gait_archive *files,
                         gait_error *error)
{
    gait_archive whole = {0};
    bool ok = gait_ends_with(path, ".zip") ? gait_zip_read(path, &whole, error)
                                           : gait_tar_read(path, &whole, error);
    bool has_program = false;
    for (size_t i = 0; ok && i < whole.files.count; i++) {
        gait_archived_file *file = &whole.files.items[i];
        const char *slash = strchr(file->name, '/'), *name = slash ? slash + 1 : file->name;
        has_program |= strcmp(name, system->program) == 0;
        if (!is_another_mods(system, name))
            ok = gait_archive_add(files, name, &file->bytes, file->executable, error);
    }
    gait_archive_free(&whole);
    return ok && (has_program || gait_fail(error, GAIT_ERROR_FILE,
                                           "%s: is not Gait's package for %s: it has no %s", path,
                                           system->name, system->program));
}

bool gait_read_package(const gait_system_package *system, const char *path, gait_archive *files,
                       gait_error *error)
{
    if (path && gait_file_stamp_of(path).kind != GAIT_FILE_REGULAR)
        return gait_fail(error, GAIT_ERROR_FILE, "%s: no such file", path);
    if (path) return read_archive(system, path, files, error);
    own_package own = {.system = system, .files = files, .ok = true, .error = error};
    if (find_own_package(system, &own.top)) return read_own_package(&own);

    gait_path name, found;
    gait_path_format(&name, "gait-%s-%s.%s", gait_version(), system->name, system->ending);
    if (find("runtimes", name.text, "build/package", &found))
        return read_archive(system, found.text, files, error);
    return gait_fail(
        error, GAIT_ERROR_FILE,
        "packing for %s needs Gait's own package for it, %s. Get it where you got Gait, "
        "or build it with `./dev package %s`, and name it with --runtime",
        system->name, name.text, system->name);
}
