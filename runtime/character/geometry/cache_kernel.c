#include "character/geometry/cache.h"
#include "collision/mesh/search/lanes.h"

uint64_t GAIT_KERNEL(gait_cache_cull)(const gait_cache *cache, uint64_t among,
                                      const gait_local_shape *shape, const gait_vec3 *way)
{
    return gait_cache_cull_lanes(cache, among, shape, *way, cache->touching, gait_is_box(shape))
        .entered;
}

/* Eight surfaces, measured from the cache's low corner. Each lies within `radius` of a triangle,
 * and between two planes that face along `normal`. For a triangle those are both its own plane. A
 * round thing has none, so they are put infinitely far away. */
typedef struct {
    float corners[3][3][GAIT_LANES], radius[GAIT_LANES];
    float normal[3][GAIT_LANES], back[GAIT_LANES], front[GAIT_LANES];
} surface_extents;

GAIT_INLINE void measure(surface_extents *extents, unsigned lane, const gait_surface *surface,
                         gait_vec3 corner)
{
    gait_vec3 a = v3_sub(surface->origin, corner), normal = surface->normal;
    double back = v3_dot(normal, a), front = back, radius = 0.0;
    if (surface->round) {
        radius = surface->radius;
        normal = GAIT_UP;
        back = -HUGE_VAL;
        front = HUGE_VAL;
    }
    gait_store_lane(extents->corners[0], lane, a);
    gait_store_lane(extents->corners[1], lane, v3_add(a, surface->edges[0]));
    gait_store_lane(extents->corners[2], lane, v3_add(a, surface->edges[1]));
    gait_store_lane(extents->normal, lane, normal);
    extents->radius[lane] = (float)radius;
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
GAIT_INLINE wide_plane side_of_slab(const gait_wide_axis *axis, v8 normal, gait_wide_span slab)
{
    return farther(plane_of(axis, normal, slab.high),
                   plane_of(axis, v8_scale(normal, f8_all(-1.0f)), f8_negate(slab.low)));
}

/* A tiny vector stays short, and a plane with a short normal only culls less. */
GAIT_INLINE v8 normalized(v8 v)
{
    f8 length = f8_sqrt(f8_add(v8_rough_dot(v, v), f8_all(1e-20f)));
    return v8_scale(v, f8_div(f8_all(1.0f), length));
}

/* The best of each surface's own plane, the sides of its bounds, the planes that stand square on it
 * along its edges, and those that run beside the way. */
GAIT_INLINE wide_plane best_plane(const gait_wide_axis *axis, const surface_extents *of, v8 aside,
                                  f8 padding)
{
    t8 t = {v8_load(of->corners[0]), v8_load(of->corners[1]), v8_load(of->corners[2])};
    v8 normal = v8_load(of->normal), low = t8_min(t), high = t8_max(t);
    f8 radius = f8_load(of->radius), size = f8_add(f8_add(v8_size(low), v8_size(high)), radius);
    f8 pad = f8_add(f8_add(padding, radius), f8_margin(size));

    wide_plane best =
        side_of_slab(axis, normal, (gait_wide_span){f8_load(of->back), f8_load(of->front)});
    const v8 normals[] = {v8_all(1, 0, 0), v8_all(0, 1, 0), v8_all(0, 0, 1), aside};
    const gait_wide_span slabs[] = {
        {low.x, high.x}, {low.y, high.y}, {low.z, high.z}, t8_span(t, aside)};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        best = farther(best, side_of_slab(axis, normals[i], gait_span_widened(slabs[i], pad)));
    const v8 edges[] = {v8_sub(t.b, t.a), v8_sub(t.c, t.b), v8_sub(t.a, t.c)};
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        v8 out = normalized(v8_rough_cross(edges[i], normal));
        best = farther(best, plane_of(axis, out, f8_add(t8_span(t, out).high, pad)));
    }
    return best;
}

void GAIT_KERNEL(gait_cache_choose_planes)(gait_cache *cache, const gait_local_shape *shape,
                                           const gait_vec3 *way)
{
    gait_wide_axis axis = gait_cache_axis(cache, shape, *way);
    v8 aside = normalized((v8){axis.way.z, f8_all(0.0f), f8_negate(axis.way.x)});
    f8 padding = f8_all((float)gait_cache_padding(cache));

    /* All are measured first, since lanes that have only just been stored are slow to load. */
    surface_extents extents[GAIT_CACHE_SIZE / GAIT_LANES];
    unsigned count = cache->count;
    for (unsigned first = 0; first < count; first += GAIT_LANES) {
        surface_extents *group = &extents[first / GAIT_LANES];
        *group = (surface_extents){0};
        for (unsigned lane = 0; lane < GAIT_LANES && first + lane < count; lane++)
            measure(group, lane, &cache->surfaces[first + lane], cache->bounds.min);
    }
    for (unsigned first = 0; first < count; first += GAIT_LANES) {
        wide_plane best = best_plane(&axis, &extents[first / GAIT_LANES], aside, padding);
        gait_cull_planes *planes = &cache->planes[first / GAIT_LANES];
        f8_store(planes->normal[0], best.normal.x);
        f8_store(planes->normal[1], best.normal.y);
        f8_store(planes->normal[2], best.normal.z);
        f8_store(planes->offset, best.offset);
    }
}
