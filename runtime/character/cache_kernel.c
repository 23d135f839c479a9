#include "character/cache.h"

/* Rounding to floats keeps the order of two numbers, so nothing that meets the bounds is lost. */
uint64_t GAIT_KERNEL(gait_cache_cull)(const gait_cache *cache, const gait_bounds *bounds)
{
    gait_vec3 low = v3_sub(bounds->min, cache->bounds.min);
    gait_vec3 high = v3_sub(bounds->max, cache->bounds.min);
    v8 min = v8_all((float)low.x, (float)low.y, (float)low.z);
    v8 max = v8_all((float)high.x, (float)high.y, (float)high.z);
    uint64_t found = 0;
    for (uint32_t first = 0; first < cache->count; first += GAIT_LANES) {
        const gait_cache_block *block = &cache->blocks[first / GAIT_LANES];
        v8 from = v8_load(block->min), to = v8_load(block->max);
        m8 x = m8_and(f8_at_most(from.x, max.x), f8_at_most(min.x, to.x));
        m8 y = m8_and(f8_at_most(from.y, max.y), f8_at_most(min.y, to.y));
        m8 z = m8_and(f8_at_most(from.z, max.z), f8_at_most(min.z, to.z));
        found |= (uint64_t)m8_bits(m8_and(m8_and(x, y), z)) << first;
    }
    return found & ((UINT64_C(1) << cache->count) - 1);
}
