/* Large pages, where the system has them to offer. */
#ifndef GAIT_BASE_SYSTEM_LARGE_PAGES_H
#define GAIT_BASE_SYSTEM_LARGE_PAGES_H

#include <stddef.h>

/* For new memory that will be read all over, again and again: megabytes of small pages are more
 * than the processor can remember. It does nothing to a smaller block. */
void gait_prefer_large_pages(void *block, size_t size);

#endif
