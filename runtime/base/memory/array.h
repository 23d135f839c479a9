/* Growable arrays. All zero is empty. Pass the same allocator to every call on one array.
 * The macros take the array's address, and evaluate it more than once. */
#ifndef GAIT_BASE_MEMORY_ARRAY_H
#define GAIT_BASE_MEMORY_ARRAY_H

#include "base/memory/memory.h"

#define GAIT_ARRAY(type)        \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* Makes room for `wanted` items in all. False if there is no memory, with the array unchanged. */
#define gait_array_reserve(allocator, array, wanted)                         \
    ((size_t)(wanted) <= (array)->capacity ||                                \
     gait_array_grow(allocator, &(array)->items, &(array)->capacity, wanted, \
                     GAIT_ITEM_SIZE(array)))

/* False if there is no memory. */
#define gait_array_push(allocator, array, ...)                                      \
    (gait_array_reserve(allocator, array, (array)->count + 1)                       \
         ? ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true) \
         : false)

#define gait_array_free(allocator, array)                                             \
    (gait_free(allocator, (array)->items, (array)->capacity * GAIT_ITEM_SIZE(array)), \
     (array)->items = NULL, (array)->count = (array)->capacity = 0)

#define GAIT_ITEM_SIZE(array) sizeof(__typeof__(*(array)->items))

bool gait_array_grow(const gait_allocator *allocator, void *items_address, size_t *capacity,
                     size_t wanted, size_t item_size);

#endif
