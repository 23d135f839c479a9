/* Bytes filed under a script and a name: a table of the sources that scripts asked for, or of their
 * tuned values. */
#ifndef GAIT_SIM_PARAMS_SCRIPT_MAP_H
#define GAIT_SIM_PARAMS_SCRIPT_MAP_H

#include "base/error.h"
#include "base/memory/array.h"

typedef struct {
    const char *script, *name, *path; /* never NULL */
    const char *bytes;                /* with a zero byte after them */
    size_t size;
    uint64_t hash; /* of the bytes; the map fills it in */
} gait_script_entry;

/* All zero is empty, on the C library's heap. */
typedef struct {
    const gait_allocator *allocator;
    GAIT_ARRAY(gait_script_entry) entries;
} gait_script_map;

/* An entry moves when the map changes, but its strings stay until it is replaced or removed. */
const gait_script_entry *gait_script_map_find(const gait_script_map *map, const char *script,
                                              const char *name);

/* Adds a copy, in place of any entry with that script and name. NULL on failure. */
const gait_script_entry *gait_script_map_put(gait_script_map *map, gait_script_entry entry,
                                             gait_error *error);

/* A NULL `name` removes all of the script's. The strings may be an entry's own. */
void gait_script_map_remove(gait_script_map *map, const char *script, const char *name);

/* Puts every entry of `from` in `to`. */
bool gait_script_map_merge(gait_script_map *to, const gait_script_map *from, gait_error *error);

/* True if `map` holds the same bytes under the entry's script and name. */
bool gait_script_map_agrees(const gait_script_map *map, const gait_script_entry *entry);

void gait_script_map_swap(gait_script_map *a, gait_script_map *b);
void gait_script_map_free(gait_script_map *map);

#endif
