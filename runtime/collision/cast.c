#include "collision/collider.h"
#include "collision/filter.h"
#include "collision/numbers.h"

typedef struct {
    const gait_world *world;
    const gait_filter *filter;
    gait_sweep sweep;
    gait_probe probe;
    const gait_collider *nearest;
    gait_impact impact;
} cast;

static bool try_collider(void *user, uint32_t slot)
{
    cast *c = user;
    const gait_collider *collider = &c->world->colliders.items[slot];
    if (!gait_filter_accepts(c->filter, collider)) return true;
    gait_impact impact;
    impact.distance = c->probe.distance;
    if (!gait_collider_sweep(c->world, collider, &c->sweep, &impact)) return true;
    bool tied = c->nearest && impact.distance == c->probe.distance;
    if (tied && c->nearest->order < collider->order) return true;
    c->nearest = collider;
    c->impact = impact;
    c->probe.distance = impact.distance;
    return true;
}

/* False for one of no length, or with a part that is not finite. */
static bool make_unit(gait_vec3 *direction)
{
    double squared = v3_length_squared(*direction);
    if (!(squared > 1e-200 && squared < 1e200)) {
        double largest = v3_largest(*direction);
        if (!v3_is_finite(*direction) || largest == 0.0) return false;
        *direction = v3(direction->x / largest, direction->y / largest, direction->z / largest);
    }
    *direction = v3_normalized(*direction);
    return true;
}

/* Adding zero turns -0 into 0, which is what anyone printing a normal expects. */
static gait_vec3 tidy(gait_vec3 v)
{
    return v3_add(v, GAIT_ZERO);
}

bool gait_world_capsule_cast(const gait_world *world, gait_capsule capsule, gait_vec3 direction,
                             double distance, const gait_filter *filter, gait_hit *hit)
{
    if (!gait_is_capsule(&capsule) || !(distance >= 0.0) || !make_unit(&direction)) return false;
    cast c;
    c.world = world;
    c.filter = filter;
    c.sweep = (gait_sweep){capsule, direction};
    c.probe = gait_probe_moving(gait_capsule_bounds(capsule), direction,
                                gait_min(distance, GAIT_LONGEST_SWEEP));
    c.nearest = NULL;
    gait_world_search(world, &c.probe, filter, try_collider, &c);
    if (!c.nearest) return false;
    gait_vec3 normal = c.impact.distance > 0.0 ? c.impact.normal : v3_negate(direction);
    *hit = (gait_hit){tidy(c.impact.point), tidy(normal), c.impact.distance, c.nearest->id,
                      c.impact.triangle};
    return true;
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
    return gait_world_capsule_cast(world, point, direction, distance, filter, hit);
}

bool gait_world_linecast(const gait_world *world, gait_vec3 from, gait_vec3 to,
                         const gait_filter *filter, gait_hit *hit)
{
    gait_vec3 way = v3_sub(to, from);
    return gait_is_position(to) &&
           gait_world_raycast(world, from, way, v3_length(way), filter, hit);
}
