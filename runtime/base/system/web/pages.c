/* WebAssembly has one flat memory, and no way to reserve part of it without using it. */
#include "base/system/system.h"

#include <stdlib.h>

enum { ALIGNMENT = 64 };

void *gait_pages_reserve(size_t size)
{
    return aligned_alloc(ALIGNMENT, (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT);
}

void gait_pages_release(void *pages, size_t size)
{
    (void)size;
    free(pages);
}
