/* Shell's sort, which is an insertion sort for the short lists that are usual here. */
#include "dynamics/sort.h"

#include <stdint.h>
#include <string.h>

static void exchange(char *a, char *b, size_t size)
{
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t held;
        memcpy(&held, a + at, sizeof held);
        memcpy(a + at, b + at, sizeof held);
        memcpy(b + at, &held, sizeof held);
    }
    for (; at < size; at++) {
        char held = a[at];
        a[at] = b[at];
        b[at] = held;
    }
}

void gait_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    for (size_t stride = count; stride > 1;) {
        stride = stride < 12 ? 1 : (stride / 5 * 2) | 1;
        for (size_t i = stride; i < count; i++) {
            for (size_t at = i; at >= stride; at -= stride) {
                char *later = (char *)items + at * size, *earlier = later - stride * size;
                if (compare(earlier, later) <= 0) break;
                exchange(earlier, later, size);
            }
        }
    }
}
