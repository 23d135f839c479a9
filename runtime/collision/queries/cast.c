/* The nearest collider along a ray, or in the way of a moving sphere or capsule. */
#include "collision/mesh/search/ray.h"
#include "collision/mesh/search/sweep.h"
#include "collision/queries/filter.h"
#include "collision/shapes/validate.h"
#include "collision/world/collider.h"

typedef struct {
    const gait_world *world;
    const gait_filter *filter;
    const gait_sweep *sweep;
    gait_probe probe;
    const gait_collider *nearest;
    gait_impact *impact;
} cast_search;

static bool try_collider(void *user, uint32_t slot)
{
    cast_search *s = user;
    const gait_collider *collider = &s->world->colliders.items[slot];
    gait_impact impact;
    if (!gait_filter_accepts(s->filter, collider) ||
        !gait_collider_sweep(s->world, collider, s->sweep, s->probe.distance, &impact)) {
        return true;
    }
    bool tied = s->nearest && impact.distance == s->probe.distance;
    if (tied && s->nearest->order < collider->order) return true;
    s->nearest = collider;
    *s->impact = impact;
    s->probe.distance = impact.distance;
    return true;
}

static const gait_collider *search_world(const gait_world *world, const gait_sweep *sweep,
                                         double limit, const gait_filter *filter,
                                         gait_impact *impact)
{
    gait_probe probe =
        gait_probe_cast(gait_capsule_bounds(sweep->capsule), sweep->direction, limit);
    cast_search s = {world, filter, sweep, probe, NULL, impact};
    gait_world_search(world, &s.probe, filter, try_collider, &s);
    return s.nearest;
}

/* As gait_collider_sweep, with a short cut for a plain mesh. */
GAIT_INLINE bool meets(const gait_world *world, const gait_collider *collider,
                       const gait_sweep *sweep, bool is_ray, double limit, gait_impact *impact)
{
    if (!gait_collider_is_plain_mesh(collider))
        return gait_collider_sweep(world, collider, sweep, limit, impact);
    if (!is_ray)
        return GAIT_PICK_KERNEL(world->vectors, gait_mesh_sweep)(collider->mesh, sweep, limit,
                                                                 impact);
    return GAIT_PICK_KERNEL(world->vectors, gait_mesh_ray)(collider->mesh, &sweep->capsule.a,
                                                           &sweep->direction, limit, impact);
}

GAIT_INLINE const gait_collider *find_nearest(const gait_world *world, const gait_sweep *sweep,
                                              bool is_ray, double limit, const gait_filter *filter,
                                              gait_impact *impact)
{
    uint32_t slot = gait_world_only_slot(world, filter);
    if (!slot) return search_world(world, sweep, limit, filter, impact);
    const gait_collider *only = &world->colliders.items[slot];
    bool met =
        gait_filter_accepts(filter, only) && meets(world, only, sweep, is_ray, limit, impact);
    return met ? only : NULL;
}

/* Adding zero turns -0 into 0, which is what anyone printing a normal expects. */
static gait_vec3 tidy(gait_vec3 v)
{
    return v3_add(v, GAIT_ZERO);
}

GAIT_INLINE bool cast(const gait_world *world, gait_capsule capsule, bool is_ray,
                      gait_vec3 direction, double distance, const gait_filter *filter,
                      gait_hit *hit)
{
    if (!gait_is_capsule(&capsule) || !(distance >= 0.0) || !gait_normalize_direction(&direction))
        return false;
    gait_impact impact;
    const gait_collider *nearest =
        find_nearest(world, &(gait_sweep){capsule, direction}, is_ray,
                     gait_min(distance, GAIT_LONGEST_SWEEP), filter, &impact);
    if (!nearest) return false;
    gait_vec3 normal = impact.distance > 0.0 ? impact.normal : v3_negate(direction);
    *hit = (gait_hit){tidy(impact.point), tidy(normal),    impact.distance,
                      nearest->id,        impact.triangle, impact.distance == 0.0};
    return true;
}

bool gait_world_capsule_cast(const gait_world *world, gait_capsule capsule, gait_vec3 direction,
                             double distance, const gait_filter *filter, gait_hit *hit)
{
    return cast(world, capsule, capsule.radius == 0.0 && v3_equal(capsule.a, capsule.b), direction,
                distance, filter, hit);
}

bool gait_world_sphere_cast(const gait_world *world, gait_sphere sphere, gait_vec3 direction,
                            double distance, const gait_filter *filter, gait_hit *hit)
{
    gait_capsule capsule = {sphere.center, sphere.center, sphere.radius};
    return gait_world_capsule_cast(world, capsule, direction, distance, filter, hit);
}

bool gait_world_raycast(const gait_world *world, gait_vec3 origin, gait_vec3 direction,
                        double distance, const gait_filter *filter, gait_hit *hit)
{
    gait_capsule point = {origin, origin, 0.0};
    return cast(world, point, true, direction, distance, filter, hit);
}

bool gait_world_linecast(const gait_world *world, gait_vec3 from, gait_vec3 to,
                         const gait_filter *filter, gait_hit *hit)
{
    gait_vec3 way = v3_sub(to, from);
    return gait_is_position(to) &&
           gait_world_raycast(world, from, way, v3_length(way), filter, hit);
}
