#include "sim/params/script_map.h"
#include "base/math/hash.h"

enum { MAX_ENTRIES = 4096 };

/* An entry's strings and bytes are one block, which starts with its script. */
static size_t block_size(const gait_script_entry *entry)
{
    return strlen(entry->script) + strlen(entry->name) + strlen(entry->path) + entry->size + 4;
}

static void free_entry(const gait_script_map *map, const gait_script_entry *entry)
{
    gait_free(map->allocator, (void *)entry->script, block_size(entry));
}

static const char *place(char **at, const char *bytes, size_t size)
{
    char *start = *at;
    if (size > 0) memcpy(start, bytes, size);
    *at += size + 1;
    return start;
}

const gait_script_entry *gait_script_map_find(const gait_script_map *map, const char *script,
                                              const char *name)
{
    for (size_t i = 0; i < map->entries.count; i++) {
        const gait_script_entry *entry = &map->entries.items[i];
        if (strcmp(entry->name, name) == 0 && strcmp(entry->script, script) == 0) return entry;
    }
    return NULL;
}

const gait_script_entry *gait_script_map_put(gait_script_map *map, gait_script_entry entry,
                                             gait_error *error)
{
    const gait_script_entry *old = gait_script_map_find(map, entry.script, entry.name);
    size_t index = old ? (size_t)(old - map->entries.items) : map->entries.count;
    if (index >= MAX_ENTRIES) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "a game can use at most %d files", MAX_ENTRIES);
        return NULL;
    }
    bool has_room = gait_array_reserve(map->allocator, &map->entries, index + 1);
    char *at = has_room ? gait_allocate(map->allocator, block_size(&entry)) : NULL;
    if (!at) {
        gait_fail_memory(error);
        return NULL;
    }
    entry.script = place(&at, entry.script, strlen(entry.script));
    entry.name = place(&at, entry.name, strlen(entry.name));
    entry.path = place(&at, entry.path, strlen(entry.path));
    entry.bytes = place(&at, entry.bytes, entry.size);
    entry.hash = gait_hash_bytes(GAIT_HASH_START, entry.bytes, entry.size);

    if (index < map->entries.count) {
        free_entry(map, &map->entries.items[index]);
    } else {
        map->entries.count++;
    }
    map->entries.items[index] = entry;
    return &map->entries.items[index];
}

void gait_script_map_remove(gait_script_map *map, const char *script, const char *name)
{
    /* Sorts first and frees afterwards, as `script` may lie in one of those that go. */
    gait_script_entry *entries = map->entries.items;
    size_t kept = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        gait_script_entry entry = entries[i];
        if (strcmp(entry.script, script) == 0 && (!name || strcmp(entry.name, name) == 0)) continue;
        entries[i] = entries[kept];
        entries[kept++] = entry;
    }
    while (map->entries.count > kept) free_entry(map, &entries[--map->entries.count]);
}

bool gait_script_map_merge(gait_script_map *to, const gait_script_map *from, gait_error *error)
{
    for (size_t i = 0; i < from->entries.count; i++) {
        const gait_script_entry *entry = &from->entries.items[i];
        const gait_script_entry *own = gait_script_map_find(to, entry->script, entry->name);
        if (own && own->hash == entry->hash && strcmp(own->path, entry->path) == 0) continue;
        if (!gait_script_map_put(to, *entry, error)) return false;
    }
    return true;
}

bool gait_script_map_agrees(const gait_script_map *map, const gait_script_entry *entry)
{
    const gait_script_entry *own = gait_script_map_find(map, entry->script, entry->name);
    return own && own->hash == entry->hash;
}

void gait_script_map_free(gait_script_map *map)
{
    for (size_t i = 0; i < map->entries.count; i++) {
        free_entry(map, &map->entries.items[i]);
    }
    gait_array_free(map->allocator, &map->entries);
}

void gait_script_map_swap(gait_script_map *a, gait_script_map *b)
{
    gait_script_map was_a = *a;
    *a = *b;
    *b = was_a;
}
