#include "collision/shapes/sweep.h"

#define MISS HUGE_VAL

/* This close to a plane, in metres, a capsule could be touching it or not. */
static const double ROUNDING = 1e-9;

/* How far a point at `offset` from a sphere's centre goes before it is in the sphere. */
static double reach_sphere(gait_vec3 offset, gait_vec3 direction, double radius)
{
    double passing = -v3_dot(offset, direction);
    double spare = radius * radius - v3_length_squared(v3_along(offset, direction, passing));
    if (passing < 0.0 || spare < 0.0) return MISS;
    return gait_max(passing - sqrt(spare), 0.0);
}

/* The same for a capsule that runs from zero to `axis`. */
static double reach_capsule(gait_vec3 offset, gait_vec3 direction, gait_vec3 axis, double radius)
{
    double length_squared = v3_length_squared(axis);
    if (length_squared < 1e-100) return reach_sphere(offset, direction, radius);

    /* First the endless cylinder, seen along its axis. */
    double scale = 1.0 / length_squared;
    double along = v3_dot(offset, axis) * scale, advance = v3_dot(direction, axis) * scale;
    gait_vec3 aside = v3_along(offset, axis, -along), drift = v3_along(direction, axis, -advance);
    double distance = 0.0;
    if (v3_length_squared(aside) > radius * radius) {
        double closing = -v3_dot(aside, drift), speed_squared = v3_length_squared(drift);
        if (closing <= 0.0 || speed_squared < 1e-100) return MISS;
        double passing = closing / speed_squared;
        double spare = radius * radius - v3_length_squared(v3_along(aside, drift, passing));
        if (spare < 0.0) return MISS;
        distance = gait_max(passing - sqrt(spare / speed_squared), 0.0);
    }
    along += advance * distance;
    if (along < 0.0) return reach_sphere(offset, direction, radius);
    if (along > 1.0) return reach_sphere(v3_sub(offset, axis), direction, radius);
    return distance;
}

static gait_vec3 normal_between(gait_vec3 on_axis, gait_vec3 point, gait_vec3 direction)
{
    gait_vec3 apart = v3_sub(on_axis, point);
    double length = v3_length(apart);
    return length > 1e-12 ? v3_scale(apart, 1.0 / length) : v3_negate(direction);
}

/* One end of the swept axis against the edge from `c` to `d`. */
static void meet_end(const gait_sweep *sweep, gait_vec3 end, gait_vec3 c, gait_vec3 d,
                     gait_impact *best)
{
    double distance =
        reach_capsule(v3_sub(end, c), sweep->direction, v3_sub(d, c), sweep->capsule.radius);
    if (distance >= best->distance) return;
    gait_vec3 moved = v3_along(end, sweep->direction, distance);
    gait_vec3 point = gait_nearest_on_segment(moved, c, d);
    *best = (gait_impact){distance, point, normal_between(moved, point, sweep->direction), 0};
}

/* The swept axis against one corner. */
static void meet_corner(const gait_sweep *sweep, gait_vec3 corner, gait_impact *best)
{
    const gait_capsule *capsule = &sweep->capsule;
    double distance = reach_capsule(v3_sub(corner, capsule->a), v3_negate(sweep->direction),
                                    v3_sub(capsule->b, capsule->a), capsule->radius);
    if (distance >= best->distance) return;
    gait_vec3 moved = v3_along(corner, sweep->direction, -distance);
    gait_vec3 on_axis = gait_nearest_on_segment(moved, capsule->a, capsule->b);
    *best = (gait_impact){distance, corner, normal_between(on_axis, moved, sweep->direction), 0};
}

/* How far something `gap` from a plane goes to reach it, closing at the given rate. */
static double reach_plane(double gap, double closing)
{
    if (gap <= 0.0) return 0.0;
    return closing > 0.0 ? gap / closing : MISS;
}

/* The swept axis against the edge from `c` to `d`, which it does not touch at the start. */
static void meet_edge(const gait_sweep *sweep, gait_vec3 c, gait_vec3 d, gait_impact *best)
{
    const gait_capsule *capsule = &sweep->capsule;
    gait_vec3 axis = v3_sub(capsule->b, capsule->a), edge = v3_sub(d, c);
    gait_vec3 across = v3_cross(axis, edge);
    double squared = v3_length_squared(across);
    if (squared <= GAIT_PARALLEL * v3_length_squared(axis) * v3_length_squared(edge)) {
        meet_end(sweep, capsule->a, c, d, best);
        if (v3_equal(axis, GAIT_ZERO)) return;
        meet_end(sweep, capsule->b, c, d, best);
        meet_corner(sweep, c, best);
        meet_corner(sweep, d, best);
        return;
    }

    /* They cannot meet before their two lines come within the radius. */
    gait_vec3 offset = v3_sub(capsule->a, c);
    double height = v3_dot(offset, across), scale = (height < 0.0 ? -1.0 : 1.0) / sqrt(squared);
    gait_vec3 normal = v3_scale(across, scale);
    double gap = height * scale - capsule->radius, closing = -v3_dot(sweep->direction, normal);
    double distance = reach_plane(gap, closing), soonest = reach_plane(gap - ROUNDING, closing);
    if (soonest >= best->distance || distance == MISS) return;

    /* Where the lines cross then says which ends may be met instead. */
    gait_vec3 sideways = v3_cross(v3_along(offset, sweep->direction, distance), across);
    double on_axis = v3_dot(sideways, edge) / squared, on_edge = v3_dot(sideways, axis) / squared;
    if (on_axis >= 0.0 && on_axis <= 1.0 && on_edge >= 0.0 && on_edge <= 1.0) {
        if (distance < best->distance)
            *best = (gait_impact){distance, v3_along(c, edge, on_edge), normal, 0};
        return;
    }
    double before = best->distance;
    if (on_axis < 0.0 || on_axis > 1.0) {
        meet_end(sweep, on_axis < 0.0 ? capsule->a : capsule->b, c, d, best);
    }
    if (on_edge < 0.0 || on_edge > 1.0) meet_corner(sweep, on_edge < 0.0 ? c : d, best);
    if (best->distance < before) best->distance = gait_max(best->distance, soonest);
}

/* How a capsule comes to a triangle's plane. */
typedef struct {
    gait_vec3 face; /* zero if the triangle is too thin to have a plane */
    double length;  /* of that; negative if it points away from the capsule */
    bool clear;     /* of the plane at the start, beyond doubt */
    bool lands;     /* on the plane with one end, rather than being through it already */
    gait_vec3 end;
    double distance;
    double soonest; /* that it could touch the triangle; for a graze, well before `distance` */
} plane_approach;

static plane_approach approach_plane(const gait_sweep *sweep, const gait_vec3 corners[3])
{
    const gait_capsule *capsule = &sweep->capsule;
    gait_vec3 face = gait_triangle_normal(corners);
    double height_a = v3_dot(v3_sub(capsule->a, corners[0]), face);
    double height_b = v3_dot(v3_sub(capsule->b, corners[0]), face);
    double side = copysign(1.0, height_a + height_b), length = v3_length(face);
    double gap = gait_min(height_a * side, height_b * side) - capsule->radius * length;
    double closing = -side * v3_dot(sweep->direction, face);
    return (plane_approach){face,
                            side * length,
                            gap > ROUNDING * length,
                            gap >= -ROUNDING * length && closing > 0.0,
                            height_a * side <= height_b * side ? capsule->a : capsule->b,
                            reach_plane(gap, closing),
                            reach_plane(gap - ROUNDING * length, closing)};
}

bool gait_sweep_triangle(const gait_sweep *sweep, const gait_vec3 corners[3], double limit,
                         gait_impact *impact)
{
    const gait_capsule *capsule = &sweep->capsule;
    plane_approach plane = approach_plane(sweep, corners);
    if (!plane.clear) {
        gait_nearest start = gait_nearest_of_segment_and_triangle(capsule->a, capsule->b, corners);
        if (start.distance_squared <= capsule->radius * capsule->radius) {
            *impact = gait_impact_at_start(sweep, start.on_second);
            return true;
        }
    }
    if (plane.soonest > limit || plane.distance == MISS) return false;
    gait_vec3 end = v3_along(plane.end, sweep->direction, plane.distance), face = plane.face;
    if (plane.lands && gait_is_over_triangle(end, corners, face)) {
        gait_vec3 normal = v3(face.x / plane.length, face.y / plane.length, face.z / plane.length);
        *impact = (gait_impact){plane.distance, v3_along(end, normal, -capsule->radius), normal, 0};
        return plane.distance <= limit;
    }
    impact->distance = 1.001 * limit + ROUNDING;
    meet_edge(sweep, corners[0], corners[1], impact);
    meet_edge(sweep, corners[1], corners[2], impact);
    meet_edge(sweep, corners[2], corners[0], impact);
    impact->distance = gait_max(impact->distance, plane.soonest);
    return impact->distance <= limit;
}

bool gait_sweep_capsule(const gait_sweep *sweep, const gait_capsule *capsule, double limit,
                        gait_impact *impact)
{
    gait_sweep fat = *sweep;
    fat.capsule.radius += capsule->radius;
    gait_nearest start =
        gait_nearest_of_segments(fat.capsule.a, fat.capsule.b, capsule->a, capsule->b);
    if (start.distance_squared <= fat.capsule.radius * fat.capsule.radius) {
        double apart = sqrt(start.distance_squared);
        gait_vec3 point = apart <= capsule->radius
                              ? start.on_first
                              : v3_lerp(start.on_second, start.on_first, capsule->radius / apart);
        *impact = gait_impact_at_start(sweep, point);
        return true;
    }
    impact->distance = MISS;
    meet_edge(&fat, capsule->a, capsule->b, impact);
    if (impact->distance > limit) return false;
    impact->point = v3_along(impact->point, impact->normal, capsule->radius);
    return true;
}
