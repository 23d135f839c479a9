/* Listing a folder in the same order on every system. */
#include "base/system/system.h"

#include "base/memory/array.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    GAIT_ARRAY(char *) list;
    bool failed;
} folder_names;

static void keep_name(void *user, const char *name)
{
    folder_names *names = user;
    if (names->failed || strcmp(name, ".") == 0 || strcmp(name, "..") == 0) return;
    char *copy = gait_string_copy(NULL, name);
    names->failed = !copy || !gait_array_push(NULL, &names->list, copy);
    if (names->failed) gait_string_free(NULL, copy);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool gait_folder_list(const char *path, void (*visit)(void *user, const char *name), void *user,
                      gait_error *error)
{
    folder_names names = {0};
    if (!gait_folder_read(path, keep_name, &names))
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be listed: %s", path, strerror(errno));

    if (names.list.count > 0)
        qsort(names.list.items, names.list.count, sizeof(char *), compare_names);
    for (size_t i = 0; i < names.list.count; i++) {
        if (!names.failed) visit(user, names.list.items[i]);
        gait_string_free(NULL, names.list.items[i]);
    }
    gait_array_free(NULL, &names.list);
    return !names.failed || gait_fail_memory(error);
}
