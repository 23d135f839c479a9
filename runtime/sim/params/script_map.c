#include "sim/params/script_map.h"
#include "base/math/hash.h"

enum { MAX_ENTRIES = 4096 };

/* An entry's strings and bytes are one block, which starts with its script. */
static size_t block_size(const gait_ledger_entry *entry)
{
    return strlen(entry->script) + strlen(entry->name) + strlen(entry->path) + entry->size + 4;
}

static void free_entry(const gait_ledger *ledger, const gait_ledger_entry *entry)
{
    gait_free(ledger->allocator, (void *)entry->script, block_size(entry));
}

static const char *place(char **at, const char *bytes, size_t size)
{
    char *start = *at;
    if (size > 0) memcpy(start, bytes, size);
    *at += size + 1;
    return start;
}

const gait_ledger_entry *gait_ledger_find(const gait_ledger *ledger, const char *script,
                                          const char *name)
{
    for (size_t i = 0; i < ledger->entries.count; i++) {
        const gait_ledger_entry *entry = &ledger->entries.items[i];
        if (strcmp(entry->name, name) == 0 && strcmp(entry->script, script) == 0) return entry;
    }
    return NULL;
}

const gait_ledger_entry *gait_ledger_put(gait_ledger *ledger, gait_ledger_entry entry,
                                         gait_error *error)
{
    const gait_ledger_entry *old = gait_ledger_find(ledger, entry.script, entry.name);
    size_t index = old ? (size_t)(old - ledger->entries.items) : ledger->entries.count;
    if (index >= MAX_ENTRIES) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "a game can use at most %d files", MAX_ENTRIES);
        return NULL;
    }
    bool has_room = gait_array_reserve(ledger->allocator, &ledger->entries, index + 1);
    char *at = has_room ? gait_allocate(ledger->allocator, block_size(&entry)) : NULL;
    if (!at) {
        gait_fail_memory(error);
        return NULL;
    }
    entry.script = place(&at, entry.script, strlen(entry.script));
    entry.name = place(&at, entry.name, strlen(entry.name));
    entry.path = place(&at, entry.path, strlen(entry.path));
    entry.bytes = place(&at, entry.bytes, entry.size);
    entry.hash = gait_hash_bytes(GAIT_HASH_START, entry.bytes, entry.size);

    if (index < ledger->entries.count) {
        free_entry(ledger, &ledger->entries.items[index]);
    } else {
        ledger->entries.count++;
    }
    ledger->entries.items[index] = entry;
    return &ledger->entries.items[index];
}

void gait_ledger_remove(gait_ledger *ledger, const char *script, const char *name)
{
    /* Sorts first and frees afterwards, as `script` may lie in one of those that go. */
    gait_ledger_entry *entries = ledger->entries.items;
    size_t kept = 0;
    for (size_t i = 0; i < ledger->entries.count; i++) {
        gait_ledger_entry entry = entries[i];
        if (strcmp(entry.script, script) == 0 && (!name || strcmp(entry.name, name) == 0)) continue;
        entries[i] = entries[kept];
        entries[kept++] = entry;
    }
    while (ledger->entries.count > kept) free_entry(ledger, &entries[--ledger->entries.count]);
}

bool gait_ledger_merge(gait_ledger *to, const gait_ledger *from, gait_error *error)
{
    for (size_t i = 0; i < from->entries.count; i++) {
        if (!gait_ledger_put(to, from->entries.items[i], error)) return false;
    }
    return true;
}

bool gait_ledger_agrees(const gait_ledger *ledger, const gait_ledger_entry *entry)
{
    const gait_ledger_entry *own = gait_ledger_find(ledger, entry->script, entry->name);
    return own && own->hash == entry->hash;
}

void gait_ledger_free(gait_ledger *ledger)
{
    for (size_t i = 0; i < ledger->entries.count; i++) {
        free_entry(ledger, &ledger->entries.items[i]);
    }
    gait_array_free(ledger->allocator, &ledger->entries);
}

void gait_ledger_trade(gait_ledger *a, gait_ledger *b)
{
    gait_ledger was_a = *a;
    *a = *b;
    *b = was_a;
}
