/* Allocation through a gait_allocator. NULL stands for the C library's. */
#ifndef GAIT_BASE_MEMORY_MEMORY_H
#define GAIT_BASE_MEMORY_MEMORY_H

#include <gait/base.h>

#define GAIT_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Returns NULL on failure, leaving `block` as it was. */
void *gait_reallocate(const gait_allocator *allocator, void *block, size_t old_size,
                      size_t new_size);

/* Zeroed memory, or NULL. A size of 0 gives NULL too. */
void *gait_allocate(const gait_allocator *allocator, size_t size);

/* `size` is what was asked for. Accepts NULL. */
void gait_free(const gait_allocator *allocator, void *block, size_t size);

char *gait_string_copy(const gait_allocator *allocator, const char *string);
void gait_string_free(const gait_allocator *allocator, char *string);

#endif
