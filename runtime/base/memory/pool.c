#include "base/memory/pool.h"

#include <stdlib.h>
#include <string.h>

static void *keep(gait_pool *pool, void *block, size_t size)
{
    if (block && gait_array_push(NULL, &pool->blocks, block)) {
        pool->bytes += size;
        return block;
    }
    free(block);
    pool->failed = true;
    return NULL;
}

void *gait_pool_take(gait_pool *pool, size_t size)
{
    return size > 0 ? keep(pool, calloc(1, size), size) : NULL;
}

void *gait_pool_adopt(gait_pool *pool, void *block, size_t size)
{
    if (size == 0) {
        free(block);
        return NULL;
    }
    void *smaller = realloc(block, size);
    return keep(pool, smaller ? smaller : block, size);
}

const char *gait_pool_string(gait_pool *pool, const char *bytes, size_t size)
{
    char *copy = size > 0 ? gait_pool_take(pool, size + 1) : NULL;
    return copy ? memcpy(copy, bytes, size) : "";
}

void gait_pool_free(gait_pool *pool)
{
    for (size_t i = 0; i < pool->blocks.count; i++) free(pool->blocks.items[i]);
    gait_array_free(NULL, &pool->blocks);
    *pool = (gait_pool){0};
}
