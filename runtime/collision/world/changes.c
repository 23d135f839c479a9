#include "collision/world/changes.h"

static const double CELL = 8.0; /* metres */

typedef struct {
    uint32_t first, count;
} cell_span;

static uint32_t cell_of(double coordinate)
{
    return (uint32_t)(gait_clamp(coordinate / CELL, -0x1p30, 0x1p30) + 0x1p30 + 0.5);
}

static cell_span span_of(double low, double high)
{
    uint32_t first = cell_of(low), count = cell_of(high) - first + 1;
    return (cell_span){first, count < GAIT_CHANGE_CELLS ? count : GAIT_CHANGE_CELLS};
}

void gait_changes_mark(gait_changes *changes, gait_bounds bounds)
{
    bounds = gait_bounds_grown(bounds, 0.01); /* a gather finds things that only come close */
    cell_span xs = span_of(bounds.min.x, bounds.max.x), zs = span_of(bounds.min.z, bounds.max.z);
    changes->latest++;
    for (uint32_t z = zs.first; z < zs.first + zs.count; z++) {
        for (uint32_t x = xs.first; x < xs.first + xs.count; x++) {
            changes->cells[z % GAIT_CHANGE_CELLS][x % GAIT_CHANGE_CELLS] = changes->latest;
        }
    }
}

bool gait_changes_search(const gait_changes *changes, const gait_bounds *bounds, uint64_t since)
{
    cell_span xs = span_of(bounds->min.x, bounds->max.x),
              zs = span_of(bounds->min.z, bounds->max.z);
    for (uint32_t z = zs.first; z < zs.first + zs.count; z++) {
        for (uint32_t x = xs.first; x < xs.first + xs.count; x++) {
            if (changes->cells[z % GAIT_CHANGE_CELLS][x % GAIT_CHANGE_CELLS] > since) return true;
        }
    }
    return false;
}
