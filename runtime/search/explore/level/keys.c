#include "search/explore/level/keys.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 512 };

typedef struct {
    uint64_t key;
    uint32_t index;
    atomic_uint order; /* 1 for the first key that was added, and 0 for an empty slot */
} slot;

typedef struct gait_key_slots {
    struct gait_key_slots *outgrown; /* which a copy of the table may still be reading */
    size_t capacity;
    slot slots[];
} gait_key_slots;

/* A cube is mostly looked up with its neighbours, so a block of 4 by 4 by 4 starts from 16 slots in
 * a row, one for each column. Floors at a height of 0 are in the middle of a block. */
static size_t first_place(const gait_key_slots *slots, uint64_t key)
{
    uint64_t within = gait_key_axis(3, 0) | gait_key_axis(3, 1) | gait_key_axis(3, 2);
    uint64_t block = gait_key_beside(key, 0, 2, 0) & ~within;
    uint64_t column = (key & 3) + 4 * (key >> 2 * GAIT_KEY_AXIS_BITS & 3);
    uint64_t hash = gait_hash_integer(gait_hash_integer(GAIT_HASH_START, block), 0);
    return (size_t)(hash + column) & (slots->capacity - 1);
}

/* It steps over a whole block. Any odd step visits every slot. */
static size_t next_place(const gait_key_slots *slots, size_t at)
{
    return (at + 17) & (slots->capacity - 1);
}

static unsigned order_of(slot *place)
{
    return atomic_load_explicit(&place->order, memory_order_relaxed);
}

uint32_t gait_key_find(const gait_key_table *table, uint64_t key)
{
    gait_key_slots *slots = table->slots;
    if (!slots) return GAIT_NO_INDEX;
    for (size_t at = first_place(slots, key);; at = next_place(slots, at)) {
        /* A slot that was filled after this copy was taken was empty then. */
        unsigned order = order_of(&slots->slots[at]);
        if (order == 0 || order > table->count) return GAIT_NO_INDEX;
        if (slots->slots[at].key == key) return slots->slots[at].index;
    }
}

static void put(gait_key_slots *slots, uint64_t key, uint32_t index, unsigned order)
{
    size_t at = first_place(slots, key);
    while (order_of(&slots->slots[at]) != 0) at = next_place(slots, at);
    slots->slots[at].key = key;
    slots->slots[at].index = index;
    atomic_store_explicit(&slots->slots[at].order, order, memory_order_relaxed);
}

static bool grow(gait_key_table *table)
{
    gait_key_slots *old = table->slots;
    size_t capacity = old ? 2 * old->capacity : FIRST_CAPACITY;
    gait_key_slots *slots = calloc(1, sizeof *slots + capacity * sizeof(slot));
    if (!slots) return false;
    slots->outgrown = old;
    slots->capacity = capacity;
    for (size_t i = 0; old && i < old->capacity; i++) {
        slot *place = &old->slots[i];
        if (order_of(place) != 0) put(slots, place->key, place->index, order_of(place));
    }
    table->slots = slots;
    return true;
}

bool gait_key_add(gait_key_table *table, uint64_t key, uint32_t index)
{
    bool is_full = !table->slots || table->count >= table->slots->capacity / 8 * 5;
    if (is_full && !grow(table)) return false;
    put(table->slots, key, index, ++table->count);
    return true;
}

void gait_key_table_clear(gait_key_table *table)
{
    for (size_t i = 0; table->count > 0 && i < table->slots->capacity; i++)
        atomic_store_explicit(&table->slots->slots[i].order, 0, memory_order_relaxed);
    table->count = 0;
}

void gait_key_table_free(gait_key_table *table)
{
    for (gait_key_slots *slots = table->slots, *outgrown; slots; slots = outgrown) {
        outgrown = slots->outgrown;
        free(slots);
    }
    *table = (gait_key_table){0};
}
