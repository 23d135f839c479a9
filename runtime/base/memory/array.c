#include "base/memory/array.h"

#include <string.h>

bool gait_array_grow(const gait_allocator *allocator, void *items_address, size_t *capacity,
                     size_t wanted, size_t item_size)
{
    if (wanted > SIZE_MAX / 2 / item_size) return false;
    size_t roomy = *capacity + *capacity / 2 + 4;
    if (roomy < wanted) roomy = wanted;

    /* Copied as bytes, because the caller's pointer is not a void pointer. */
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = gait_reallocate(allocator, items, *capacity * item_size, roomy * item_size);
    if (!items) return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = roomy;
    return true;
}
