/* The surfaces round a character, kept from move to move in its own frame.
 *
 * Each lies wholly behind its culling plane. A shape that stays in front of the plane cannot touch
 * the surface, and floats can test that for eight planes at a time. Whenever the surface itself has
 * to be measured, its plane is aimed at the shape again, and then culls it for some moves more.
 *
 * A sweep also culls a triangle whose own plane it only grazes, such as the floor or the wall that
 * it slides along. Any other plane has to be padded, so that a sweep culls only what it does not
 * touch: the last sliver of a face may be barely entered, and still count as a hit.
 *
 * The cache decides only how soon a surface is found, never what is done with it. */
#ifndef GAIT_CHARACTER_GEOMETRY_CACHE_H
#define GAIT_CHARACTER_GEOMETRY_CACHE_H

#include "character/geometry/surface.h"
#include "collision/simd/simd.h"

enum { GAIT_CACHE_SIZE = 48 };

/* Most caches fill no more groups of eight planes than this. So many are always tested, which costs
 * less than a branch that could not be predicted. */
enum { GAIT_USUAL_GROUPS = 3 };

/* Of eight surfaces. */
typedef struct {
    float normal[3][GAIT_LANES];
    float offset[GAIT_LANES]; /* along the normal, from the low corner of the cache's bounds */
} gait_cull_planes;

/* A mask has a bit for each place in `surfaces`. */
typedef struct {
    gait_bounds bounds; /* it holds all that meets these */
    uint64_t seen;      /* the world's last change that it knows of */
    uint64_t used;      /* a mask of what the last move measured; see prefetch.h */
    float rounding;     /* more than the floats can be off by */
    float touching;     /* a smaller gap counts as a touch */
    float grazing;      /* a sweep culls a plane that it would cross by less */
    uint8_t count;
    uint8_t last_hit[2]; /* by a sweep that was not vertical and one that was, or GAIT_CACHE_SIZE */
    uint8_t halvings;    /* how often its margin has been halved, for things to fit */
    bool filled;
    gait_cull_planes planes[GAIT_CACHE_SIZE / GAIT_LANES];
    gait_surface surfaces[GAIT_CACHE_SIZE];
} gait_cache;

static inline void gait_store_lane(float to[3][GAIT_LANES], unsigned lane, gait_vec3 v)
{
    to[0][lane] = (float)v.x;
    to[1][lane] = (float)v.y;
    to[2][lane] = (float)v.z;
}

/* What a plane that is not a triangle's own is moved forward by. */
static inline double gait_cache_padding(const gait_cache *cache)
{
    return (double)(cache->grazing + cache->touching);
}

/* Puts a surface's culling plane `ahead` of its origin, along `normal`, which has unit length. */
static inline void gait_cache_set_plane(gait_cache *cache, unsigned index, gait_vec3 normal,
                                        double ahead)
{
    gait_cull_planes *planes = &cache->planes[index / GAIT_LANES];
    double offset = v3_dot(normal, v3_sub(cache->surfaces[index].origin, cache->bounds.min));
    gait_store_lane(planes->normal, index % GAIT_LANES, normal);
    planes->offset[index % GAIT_LANES] = (float)(offset + ahead);
}

/* Puts it against the surface, with the padding. */
static inline void gait_cache_aim_plane(gait_cache *cache, unsigned index, gait_vec3 normal)
{
    double reach = gait_surface_reach(&cache->surfaces[index], normal);
    gait_cache_set_plane(cache, index, normal, reach + gait_cache_padding(cache));
}

/* A shape's axis and its displacement in every lane, measured as the planes are. */
typedef struct {
    v8 start, way;
    f8 length;
} gait_wide_axis;

GAIT_INLINE gait_wide_axis gait_cache_axis(const gait_cache *cache, const gait_local_shape *shape,
                                           gait_vec3 way)
{
    gait_vec3 start = v3_sub(shape->center, cache->bounds.min);
    return (gait_wide_axis){v8_all((float)start.x, (float)start.y, (float)start.z),
                            v8_all((float)way.x, (float)way.y, (float)way.z),
                            f8_all((float)shape->length)};
}

/* How far in front of each plane the axis is before it moves. */
GAIT_INLINE f8 gait_axis_distance(const gait_wide_axis *axis, v8 normal, f8 offset)
{
    f8 nearer_end = f8_min(f8_mul(normal.y, axis->length), f8_all(0.0f));
    return f8_add(v8_rough_dot(normal, axis->start), f8_sub(nearer_end, offset));
}

/* What its displacement adds to that at worst, which is never more than zero. */
GAIT_INLINE f8 gait_axis_approach(const gait_wide_axis *axis, v8 normal)
{
    return f8_min(v8_rough_dot(normal, axis->way), f8_all(0.0f));
}

/* Two masks. */
typedef struct {
    uint64_t entered; /* the surfaces that the shape may enter on its way */
    uint64_t touched; /* those that it may touch where it starts */
} gait_cull_result;

/* Of the surfaces in the mask `among`, those that their planes do not cull. To be entered, the gap
 * must fall below `gap`. All of the way must be inside the cache's bounds. */
GAIT_INLINE gait_cull_result gait_cache_cull_lanes(const gait_cache *cache, uint64_t among,
                                                   const gait_local_shape *shape, gait_vec3 way,
                                                   float gap, bool box)
{
    gait_wide_axis axis = gait_cache_axis(cache, shape, way);
    float reach = (box ? 0.0f : (float)shape->radius) + cache->rounding;
    f8 to_enter = f8_all(reach + gap), to_touch = f8_all(reach + cache->touching);
    gait_cull_result found = {0, 0};
    const gait_cull_planes *planes = cache->planes;
#pragma GCC unroll 6
    for (unsigned first = 0; first < GAIT_CACHE_SIZE; first += GAIT_LANES, planes++) {
        if (first >= GAIT_USUAL_GROUPS * GAIT_LANES && !(among >> first)) break;
        v8 normal = v8_load(planes->normal);
        f8 start = gait_axis_distance(&axis, normal, f8_load(planes->offset));
        if (box) {
            f8 sideways = f8_add(f8_abs(normal.x), f8_abs(normal.z));
            start = f8_sub(start, f8_add(f8_mul(sideways, f8_all((float)shape->half_width)),
                                         f8_mul(f8_abs(normal.y), f8_all((float)shape->radius))));
        }
        f8 least = f8_add(start, gait_axis_approach(&axis, normal));
        found.entered |= (uint64_t)m8_bits(f8_at_most(least, to_enter)) << first;
        found.touched |= (uint64_t)m8_bits(f8_at_most(start, to_touch)) << first;
    }
    return (gait_cull_result){found.entered & among, found.touched & among};
}

/* A mask of those among `among` that the shape may touch on its way. */
GAIT_DECLARE_KERNEL(uint64_t, gait_cache_cull, const gait_cache *cache, uint64_t among,
                    const gait_local_shape *shape, const gait_vec3 *way);

/* Gives each surface of a newly filled cache its first plane, to suit a shape that is about to go
 * along `way`. */
GAIT_DECLARE_KERNEL(void, gait_cache_choose_planes, gait_cache *cache,
                    const gait_local_shape *shape, const gait_vec3 *way);

#endif
