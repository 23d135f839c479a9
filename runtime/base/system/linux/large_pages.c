#include "base/system/posix/posix.h"

#include "base/system/large_pages.h"
#include <stdint.h>
#include <sys/mman.h>

void gait_prefer_large_pages(void *block, size_t size)
{
    const size_t large_page = (size_t)2 << 20, skipped = -(uintptr_t)block % large_page;
    if (size >= skipped + large_page)
        madvise((char *)block + skipped, (size - skipped) / large_page * large_page, MADV_HUGEPAGE);
}
