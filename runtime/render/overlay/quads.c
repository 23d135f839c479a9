#include "render/overlay/quads.h"

enum { MAX_QUADS = 200000 };

void gait_quads_add(gait_quads *quads, const gait_overlay_vertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    size_t wanted = quads->count + GAIT_COUNT(order);
    if (wanted > MAX_QUADS * GAIT_COUNT(order)) return;
    if (!gait_array_reserve(NULL, quads, wanted)) return;
    for (size_t i = 0; i < GAIT_COUNT(order); i++) quads->items[quads->count++] = corners[order[i]];
}
