/* Blocks of the C library's heap that are all freed together. */
#ifndef GAIT_BASE_MEMORY_POOL_H
#define GAIT_BASE_MEMORY_POOL_H

#include "base/memory/array.h"

/* All zero is empty. Once memory runs out `failed` stays set. */
typedef struct gait_pool {
    GAIT_ARRAY(void *) blocks;
    size_t bytes;
    bool failed;
} gait_pool;

/* Zeroed. NULL for a size of 0, or on failure. */
void *gait_pool_take(gait_pool *pool, size_t size);

/* Takes over `block`, cut down to `size`, and returns where it now is. On failure frees it. */
void *gait_pool_adopt(gait_pool *pool, void *block, size_t size);

/* Takes over the items of a GAIT_ARRAY, whose pointer must not be used again. */
#define gait_pool_adopt_array(pool, array) \
    gait_pool_adopt(pool, (array)->items, (array)->count *GAIT_ITEM_SIZE(array))

/* A copy that ends in a zero byte; "" on failure. */
const char *gait_pool_string(gait_pool *pool, const char *bytes, size_t size);

void gait_pool_free(gait_pool *pool);

#endif
