/* The surfaces round a character, kept from move to move in its own frame. The cache decides only
 * how soon a surface is found, never what is done with it. */
#ifndef GAIT_CHARACTER_CACHE_H
#define GAIT_CHARACTER_CACHE_H

#include "character/surface.h"
#include "collision/simd.h"

enum { GAIT_CACHE_SIZE = 48 };

/* The bounds of eight surfaces, from the corner of the cache's own. */
typedef struct {
    float min[3][GAIT_LANES], max[3][GAIT_LANES];
} gait_cache_block;

typedef struct {
    gait_bounds bounds;       /* it holds all that meets these */
    gait_bounds world_bounds; /* the same, in the world's frame */
    uint64_t seen;            /* the world's last change that it knows of */
    uint32_t count;
    uint8_t crowding; /* how often its margin has been halved, for things to fit */
    bool filled;
    gait_cache_block blocks[GAIT_CACHE_SIZE / GAIT_LANES];
    gait_surface surfaces[GAIT_CACHE_SIZE];
} gait_cache;

/* A bit for each surface that may meet `bounds`, which lie inside the cache's. */
GAIT_DECLARE_KERNEL(uint64_t, gait_cache_cull, const gait_cache *cache, const gait_bounds *bounds);

#endif
