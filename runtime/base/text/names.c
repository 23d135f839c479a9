#include "base/text/names.h"

#include "base/math/hash.h"
#include <stdlib.h>

static uint32_t *slot_for(const gait_names *names, const char *name)
{
    size_t mask = names->slot_count - 1;
    size_t at = (size_t)gait_hash_string(GAIT_HASH_START, name) & mask;
    while (names->slots[at] && strcmp(names->list.items[names->slots[at] - 1], name) != 0) {
        at = (at + 1) & mask;
    }
    return &names->slots[at];
}

static bool make_room(gait_names *names)
{
    if (names->list.count < names->slot_count / 2) return true;
    size_t count = names->slot_count ? names->slot_count * 4 : 16;
    uint32_t *slots = calloc(count, sizeof *slots);
    if (!slots) return false;
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
    for (uint32_t i = 0; i < names->list.count; i++) *slot_for(names, names->list.items[i]) = i + 1;
    return true;
}

int32_t gait_names_find(const gait_names *names, const char *name)
{
    return names->slots ? (int32_t)*slot_for(names, name) - 1 : -1;
}

int32_t gait_names_add(gait_names *names, const char *name)
{
    if (!make_room(names)) return -1;
    uint32_t *slot = slot_for(names, name);
    if (*slot == 0) {
        const char *copy = gait_pool_string(&names->pool, name, strlen(name));
        if (names->pool.failed || !gait_array_push(NULL, &names->list, copy)) return -1;
        *slot = (uint32_t)names->list.count;
    }
    return (int32_t)*slot - 1;
}

void gait_names_free(gait_names *names)
{
    gait_array_free(NULL, &names->list);
    free(names->slots);
    gait_pool_free(&names->pool);
    *names = (gait_names){0};
}
