/* How much the passes of one frame drew, shadows included. */
#ifndef GAIT_RENDER_PASSES_COUNTS_H
#define GAIT_RENDER_PASSES_COUNTS_H

#include <stddef.h>

typedef struct {
    size_t triangles, draw_calls;
} gait_render_counts;

#endif
