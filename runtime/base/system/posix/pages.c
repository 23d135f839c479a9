/* Address space on POSIX systems. */
#include "base/system/posix/posix.h"

#include "base/system/system.h"
#include <sys/mman.h>

void *gait_pages_reserve(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? NULL : pages;
}

void gait_pages_release(void *pages, size_t size)
{
    munmap(pages, size);
}
