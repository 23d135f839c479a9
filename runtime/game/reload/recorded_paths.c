#include "game/reload/recorded_paths.h"

#include "base/system/file.h"
#include "game/mods/discover.h"
#include "script/files/locate.h"
#include <string.h>

static const char BUNDLED[] = "<gait", USERS[] = "<user";

const char *gait_recorded_path_within(const char *recorded)
{
    const char *end = *recorded == '<' ? strstr(recorded, ">/") : NULL;
    return end ? end + 2 : recorded;
}

bool gait_recorded_path_is_bundled(const char *recorded)
{
    return strncmp(recorded, BUNDLED, strlen(BUNDLED)) == 0;
}

/* The rest of `path` after `folder`, or NULL if it is not in there. */
static const char *within(const char *path, const char *folder)
{
    size_t size = strlen(folder);
    return gait_path_starts_alike(path, folder, size) && path[size] == '/' ? path + size + 1 : NULL;
}

static const char *within_gait(const char *path)
{
    gait_path data;
    const char *rest = gait_data_folder(&data, NULL) ? within(path, data.text) : NULL;
    bool is_own = rest && (within(rest, "scripts") || within(rest, "levels"));
    return is_own && !strstr(rest, "..") ? rest : NULL;
}

static const char *within_mod(const char *script, const char *path)
{
    gait_path root = gait_source_root(*script ? script : path);
    const char *rest = within(path, root.text);
    if (!rest && strcmp(root.text, ".") == 0 && !gait_path_is_absolute(path)) rest = path;
    return rest && !strstr(rest, "..") ? rest : gait_path_name(path);
}

/* The end of `path`, with only the folders that any mod has or that `asked` spells out. A link or
 * another mod may lead down through the user's own. */
static const char *without_private_folders(const char *path, const char *asked)
{
    const char *kept = gait_path_name(path);
    while (kept > path) {
        const char *start = kept - 1;
        while (start > path && start[-1] != '/') start--;
        gait_path folder;
        gait_role kind;
        gait_path_format(&folder, "%.*s", (int)(kept - 1 - start), start);
        if (!gait_kind_of_folder(folder.text, &kind) && !strstr(asked, folder.text)) break;
        kept = start;
    }
    return kept;
}

static bool is_taken(const gait_script_map *names, const char *name)
{
    for (size_t i = 0; i < names->entries.count; i++) {
        if (strcmp(names->entries.items[i].path, name) == 0) return true;
    }
    return false;
}

const char *gait_recorded_path(gait_script_map *names, const char *script, const char *asked,
                               const char *path)
{
    if (!strpbrk(path, "./\\")) return path; /* none, or a level that was given as text */
    const gait_script_entry *known = gait_script_map_find(names, path, "");
    if (known) return known->path;

    /* A replay's own names are given anew, since the current file of the same name may play beside.
     */
    const char *rest = gait_recorded_path_within(path);
    const char *tag = gait_recorded_path_is_bundled(path) ? BUNDLED : USERS;
    if (rest == path) {
        const char *bundled = within_gait(path);
        rest = bundled ? bundled : without_private_folders(within_mod(script, path), asked);
        tag = bundled ? BUNDLED : USERS;
    }
    gait_path name;
    gait_path_format(&name, "%s>/%.4000s", tag, rest);
    for (int number = 2; is_taken(names, name.text); number++)
        gait_path_format(&name, "%s %d>/%.4000s", tag, number, rest);
    known = gait_script_map_put(names, (gait_script_entry){path, "", name.text, "", 0, 0}, NULL);
    return known ? known->path : NULL;
}
