#include "character/geometry/cache.h"

uint64_t GAIT_KERNEL(gait_cache_cull)(const gait_cache *cache, uint64_t among,
                                      const gait_local_shape *shape, const gait_vec3 *way)
{
    return gait_cache_cull_lanes(cache, among, shape, *way, cache->touching, gait_is_box(shape))
        .entered;
}

/* Eight surfaces. Each lies within a box along the axes, and between two planes that face along
 * `normal`. For a triangle those are both its own plane. A round thing has none, so they are put
 * infinitely far away. */
typedef struct {
    float low[3][GAIT_LANES], high[3][GAIT_LANES];
    float normal[3][GAIT_LANES], back[GAIT_LANES], front[GAIT_LANES];
} surface_extents;

GAIT_INLINE void measure(surface_extents *extents, unsigned lane, const gait_surface *surface,
                         gait_vec3 corner)
{
    gait_vec3 a = v3_sub(surface->origin, corner), normal = surface->normal;
    gait_vec3 b = v3_add(a, surface->edges[0]), c = v3_add(a, surface->edges[1]);
    gait_bounds bounds = {v3_min(v3_min(a, b), c), v3_max(v3_max(a, b), c)};
    double back = v3_dot(normal, a), front = back;
    if (surface->round) {
        bounds = gait_bounds_grown(bounds, surface->radius);
        normal = GAIT_UP;
        back = -HUGE_VAL;
        front = HUGE_VAL;
    }
    gait_store_lane(extents->low, lane, bounds.min);
    gait_store_lane(extents->high, lane, bounds.max);
    gait_store_lane(extents->normal, lane, normal);
    extents->back[lane] = (float)back;
    extents->front[lane] = (float)front;
}

typedef struct {
    v8 normal;
    f8 offset, distance;
} wide_plane;

GAIT_INLINE wide_plane plane_of(const gait_wide_axis *axis, v8 normal, f8 offset)
{
    f8 least = f8_add(gait_axis_distance(axis, normal, offset), gait_axis_approach(axis, normal));
    return (wide_plane){normal, offset, least};
}

GAIT_INLINE wide_plane farther(wide_plane a, wide_plane b)
{
    m8 is_b = f8_less(a.distance, b.distance);
    return (wide_plane){v8_select(is_b, b.normal, a.normal), f8_select(is_b, b.offset, a.offset),
                        f8_max(a.distance, b.distance)};
}

/* The side of a slab that the axis stays farther in front of. */
GAIT_INLINE wide_plane side_of_slab(const gait_wide_axis *axis, v8 normal, const float *back,
                                    const float *front, f8 padding)
{
    return farther(plane_of(axis, normal, f8_add(padding, f8_load(front))),
                   plane_of(axis, v8_scale(normal, f8_all(-1.0f)), f8_sub(padding, f8_load(back))));
}

void GAIT_KERNEL(gait_cache_choose_planes)(gait_cache *cache, const gait_local_shape *shape,
                                           const gait_vec3 *way)
{
    gait_wide_axis axis = gait_cache_axis(cache, shape, *way);
    f8 padding = f8_all((float)gait_cache_padding(cache));
    surface_extents of = {0};
    for (unsigned first = 0; first < cache->count; first += GAIT_LANES) {
        for (unsigned lane = 0; lane < GAIT_LANES && first + lane < cache->count; lane++)
            measure(&of, lane, &cache->surfaces[first + lane], cache->bounds.min);

        const surface_extents *all = &of;
        wide_plane best =
            side_of_slab(&axis, v8_load(all->normal), all->back, all->front, f8_all(0.0f));
        best =
            farther(best, side_of_slab(&axis, v8_all(1, 0, 0), all->low[0], all->high[0], padding));
        best =
            farther(best, side_of_slab(&axis, v8_all(0, 1, 0), all->low[1], all->high[1], padding));
        best =
            farther(best, side_of_slab(&axis, v8_all(0, 0, 1), all->low[2], all->high[2], padding));
        gait_cull_planes *planes = &cache->planes[first / GAIT_LANES];
        f8_store(planes->normal[0], best.normal.x);
        f8_store(planes->normal[1], best.normal.y);
        f8_store(planes->normal[2], best.normal.z);
        f8_store(planes->offset, best.offset);
    }
}
