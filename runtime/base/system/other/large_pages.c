#include "base/system/large_pages.h"

void gait_prefer_large_pages(void *block, size_t size)
{
    (void)block, (void)size;
}
