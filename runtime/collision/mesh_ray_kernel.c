#include "collision/mesh_descent.h"
#include "collision/ray.h"

/* A gait_ray in floats. */
typedef struct {
    f8 x, y, z, shear_x, shear_y, margin;
} wide_ray;

typedef struct {
    f8 x, y;
} flat;

GAIT_INLINE wide_ray widen(const gait_ray *ray, gait_vec3 start, double margin)
{
    const float from[3] = {(float)start.x, (float)start.y, (float)start.z};
    return (wide_ray){f8_all(from[ray->x]),        f8_all(from[ray->y]),
                      f8_all(from[ray->z]),        f8_all((float)ray->shear_x),
                      f8_all((float)ray->shear_y), f8_all((float)margin)};
}

GAIT_INLINE flat flatten(const gait_ray *ray, const wide_ray *wide, const float (*axes)[GAIT_LANES])
{
    f8 depth = f8_sub(f8_load(axes[ray->z]), wide->z);
    return (flat){f8_sub(f8_sub(f8_load(axes[ray->x]), wide->x), f8_mul(wide->shear_x, depth)),
                  f8_sub(f8_sub(f8_load(axes[ray->y]), wide->y), f8_mul(wide->shear_y, depth))};
}

GAIT_INLINE f8 turn(flat a, flat b)
{
    return f8_sub(f8_mul(a.x, b.y), f8_mul(a.y, b.x));
}

GAIT_INLINE f8 size_of(flat a)
{
    return f8_add(f8_abs(a.x), f8_abs(a.y));
}

/* The lanes whose triangle the ray's line may pass through. */
GAIT_INLINE unsigned crossed(const gait_ray *ray, const wide_ray *wide, const gait_mesh_leaf *leaf)
{
    flat a = flatten(ray, wide, leaf->corners[0]), b = flatten(ray, wide, leaf->corners[1]);
    flat c = flatten(ray, wide, leaf->corners[2]);
    f8 u = turn(c, b), v = turn(a, c), w = turn(b, a);
    f8 sizes = f8_add(f8_add(size_of(a), size_of(b)), f8_add(size_of(c), wide->margin));
    f8 doubt = f8_mul(sizes, wide->margin);
    m8 one_side = f8_less(f8_min(f8_min(u, v), w), f8_negate(doubt));
    m8 other_side = f8_less(doubt, f8_max(f8_max(u, v), w));
    return ~m8_bits(m8_and(one_side, other_side));
}

GAIT_INLINE gait_vec3 shear_corner(const gait_ray *ray, const double origin[3],
                                   const float (*axes)[GAIT_LANES], unsigned lane)
{
    return gait_ray_shear(ray, origin[ray->x] + (double)axes[ray->x][lane],
                          origin[ray->y] + (double)axes[ray->y][lane],
                          origin[ray->z] + (double)axes[ray->z][lane]);
}

bool GAIT_KERNEL(gait_mesh_ray)(const gait_mesh *mesh, const gait_sweep *sweep, double limit,
                                gait_impact *impact)
{
    gait_vec3 start = v3_sub(sweep->capsule.a, mesh->origin);
    double size = v3_largest(start);
    double margin = gait_float_margin(size + gait_min(limit, mesh->extent));
    gait_pending stack[GAIT_MESH_STACK];
    gait_descent descent =
        gait_descent_start(start, v3(margin, margin, margin), sweep->direction, limit, stack);
    gait_ray ray = gait_ray_make(sweep->capsule.a, sweep->direction);
    wide_ray wide = widen(&ray, start, gait_float_margin(size + mesh->extent));
    const double origin[3] = {mesh->origin.x, mesh->origin.y, mesh->origin.z};

    *impact = (gait_impact){.distance = limit, .triangle = UINT32_MAX};
    const gait_mesh_leaf *best_leaf = NULL;
    unsigned best_lane = 0;
    for (gait_mesh_ref ref; (ref = gait_descent_next(&descent, mesh, stack));) {
        const gait_mesh_leaf *leaf = gait_leaf_of(mesh, ref);
        for (unsigned lanes = crossed(&ray, &wide, leaf) & gait_leaf_lanes(ref); lanes;) {
            unsigned lane = gait_take_lane(&lanes);
            double distance =
                gait_ray_reach(&ray, shear_corner(&ray, origin, leaf->corners[0], lane),
                               shear_corner(&ray, origin, leaf->corners[1], lane),
                               shear_corner(&ray, origin, leaf->corners[2], lane));
            if (!gait_impact_beats(impact, distance, leaf->triangles[lane])) continue;
            impact->distance = distance;
            impact->triangle = leaf->triangles[lane];
            descent.limit = (float)distance;
            best_leaf = leaf;
            best_lane = lane;
        }
    }
    if (!best_leaf) return false;
    gait_vec3 corners[3];
    gait_mesh_triangle(mesh, best_leaf, best_lane, corners);
    gait_ray_finish(sweep, corners, impact);
    return true;
}
