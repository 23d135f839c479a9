#include "collision/mesh/search/descent.h"
#include "collision/mesh/search/ray.h"
#include "collision/shapes/ray.h"

/* A view along the ray, sheared as in shapes/ray.c. */
typedef struct {
    int x, y, z; /* axes */
    v8 origin;
    f8 shear_x, shear_y, margin;
} ray_space;

typedef struct {
    f8 x, y;
} ray_point;

/* The lanes whose triangle the ray's line may cross, and those that it crosses beyond doubt. */
typedef struct {
    unsigned maybe, surely;
} ray_crossings;

GAIT_INLINE ray_space ray_space_along(f8 origin, gait_vec3 direction, double margin)
{
    static const int NEXT[4] = {1, 2, 0, 1};
    int z = gait_main_axis(direction), x = NEXT[z], y = NEXT[z + 1];
    f8 shear = f8_div(f8_from(direction), f8_spread(f8_from(direction), z));
    return (ray_space){x,
                       y,
                       z,
                       {f8_spread(origin, x), f8_spread(origin, y), f8_spread(origin, z)},
                       f8_spread(shear, x),
                       f8_spread(shear, y),
                       f8_all((float)margin)};
}

GAIT_INLINE ray_point flatten(const ray_space *along, const float (*axes)[GAIT_LANES])
{
    f8 x = f8_sub(along->origin.x, f8_load(axes[along->x]));
    f8 y = f8_sub(along->origin.y, f8_load(axes[along->y]));
    f8 z = f8_sub(along->origin.z, f8_load(axes[along->z]));
    return (ray_point){f8_rough_mul_sub(along->shear_x, z, x),
                       f8_rough_mul_sub(along->shear_y, z, y)};
}

GAIT_INLINE f8 turn(ray_point a, ray_point b)
{
    return f8_rough_mul_sub(a.x, b.y, f8_mul(a.y, b.x));
}

GAIT_INLINE f8 size_of(ray_point a)
{
    return f8_add(f8_abs(a.x), f8_abs(a.y));
}

GAIT_INLINE ray_crossings cross(const ray_space *along, const gait_mesh_leaf *leaf)
{
    ray_point a = flatten(along, leaf->corners[0]), b = flatten(along, leaf->corners[1]);
    ray_point c = flatten(along, leaf->corners[2]);
    f8 u = turn(c, b), v = turn(a, c), w = turn(b, a);
    f8 sizes = f8_add(f8_add(size_of(a), size_of(b)), f8_add(size_of(c), along->margin));
    f8 doubt = f8_mul(sizes, along->margin);
    /* Positive if all three turns go one way. */
    f8 inside = f8_max(f8_min(f8_min(u, v), w), f8_negate(f8_max(f8_max(u, v), w)));
    return (ray_crossings){~m8_bits(f8_less(inside, f8_negate(doubt))),
                           m8_bits(f8_less(doubt, inside))};
}

/* For the few triangles that floats leave in doubt. */
__attribute__((noinline, cold)) static double decide(const gait_mesh_leaf *leaf, unsigned lane,
                                                     const gait_vec3 *start,
                                                     const gait_vec3 *direction)
{
    gait_vec3 corners[3];
    gait_leaf_triangle(leaf, lane, corners);
    return gait_ray_to_triangle(*start, *direction, corners);
}

bool GAIT_KERNEL(gait_mesh_ray)(const gait_mesh *mesh, const gait_vec3 *origin,
                                const gait_vec3 *direction, double limit, gait_impact *impact)
{
    gait_vec3 start = v3_sub(*origin, mesh->origin);
    gait_descent_stack stack;
    gait_descent descent = gait_descent_start(&stack, mesh, *origin, GAIT_ZERO, *direction, limit);
    gait_mesh_ref ref = gait_descent_next(&descent, &stack);
    if (!ref) return false;

    /* Done here, this overlaps the wait for the first leaf. */
    ray_space along = ray_space_along(f8_from(start), *direction,
                                      gait_float_margin(2.0 * (v3_largest(start) + mesh->extent)));

    impact->distance = limit;
    impact->triangle = UINT32_MAX;
    for (; ref; ref = gait_descent_next(&descent, &stack)) {
        const gait_mesh_leaf *leaf = gait_leaf_of(descent.tree, ref);
        ray_crossings found = cross(&along, leaf);
        for (unsigned lanes = found.maybe & gait_leaf_lanes(ref); lanes;) {
            unsigned lane = gait_take_lane(&lanes);
            gait_vec3 corners[3];
            gait_leaf_triangle(leaf, lane, corners);
            gait_vec3 face = gait_face_of(corners);
            double distance = found.surely >> lane & 1
                                  ? gait_ray_to_plane(start, *direction, corners[0], face)
                                  : decide(leaf, lane, &start, direction);
            if (distance < 0.0 || !gait_impact_beats(impact, distance, leaf->triangles[lane]))
                continue;
            impact->distance = fabs(distance); /* not -0 */
            impact->normal = gait_facing_normal(face, *direction);
            impact->triangle = leaf->triangles[lane];
            gait_descent_shorten(&descent, distance);
        }
    }
    if (impact->triangle == UINT32_MAX) return false;
    impact->point = v3_along(*origin, *direction, impact->distance);
    return true;
}
