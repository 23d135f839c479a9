#include "base/memory/memory.h"

#include <stdlib.h>
#include <string.h>

void *gait_reallocate(const gait_allocator *allocator, void *block, size_t old_size,
                      size_t new_size)
{
    if (!block && new_size == 0) return NULL;
    if (allocator && allocator->reallocate) {
        return allocator->reallocate(allocator->user, block, block ? old_size : 0, new_size);
    }
    if (new_size > 0) return realloc(block, new_size);
    free(block);
    return NULL;
}

void *gait_allocate(const gait_allocator *allocator, size_t size)
{
    void *block = gait_reallocate(allocator, NULL, 0, size);
    return block ? memset(block, 0, size) : NULL;
}

void gait_free(const gait_allocator *allocator, void *block, size_t size)
{
    gait_reallocate(allocator, block, size, 0);
}

char *gait_string_copy(const gait_allocator *allocator, const char *string)
{
    size_t size = strlen(string) + 1;
    char *copy = gait_reallocate(allocator, NULL, 0, size);
    return copy ? memcpy(copy, string, size) : NULL;
}

void gait_string_free(const gait_allocator *allocator, char *string)
{
    if (string) gait_free(allocator, string, strlen(string) + 1);
}
