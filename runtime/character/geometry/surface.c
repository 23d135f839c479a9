#include "character/geometry/surface.h"

void gait_surface_set_round(gait_surface *surface, gait_capsule capsule)
{
    surface->normal = surface->edges[1] = GAIT_ZERO;
    surface->origin = capsule.a;
    surface->edges[0] = v3_sub(capsule.b, capsule.a);
    surface->radius = capsule.radius;
    surface->round = true;
    surface->box = false;
}

/* The edges hold its half extents and its rotation, whose `w` is the rest of a unit length. */
void gait_surface_set_box(gait_surface *surface, gait_box box)
{
    gait_quat turn = box.rotation;
    surface->normal = GAIT_ZERO;
    surface->origin = box.center;
    surface->edges[0] = box.half_extents;
    surface->edges[1] = v3_scale(v3(turn.x, turn.y, turn.z), turn.w < 0.0 ? -1.0 : 1.0);
    surface->radius = 0.0;
    surface->round = surface->box = true;
}

gait_box gait_surface_box(const gait_surface *surface)
{
    gait_vec3 turn = surface->edges[1];
    double w = sqrt(gait_max(1.0 - v3_length_squared(turn), 0.0));
    return (gait_box){surface->origin, surface->edges[0], {turn.x, turn.y, turn.z, w}};
}

static gait_capsule longest_edge(const gait_vec3 corners[3])
{
    gait_capsule longest = {corners[0], corners[1], 0.0};
    for (int i = 1; i < 3; i++) {
        gait_capsule edge = {corners[i], corners[(i + 1) % 3], 0.0};
        if (v3_distance(edge.a, edge.b) > v3_distance(longest.a, longest.b)) longest = edge;
    }
    return longest;
}

void gait_surface_set_triangle(gait_surface *surface, const gait_vec3 corners[3])
{
    gait_vec3 first = v3_sub(corners[1], corners[0]), second = v3_sub(corners[2], corners[0]);
    gait_vec3 normal = v3_cross(first, second);
    double span_squared = v3_length_squared(normal);
    if (span_squared <= GAIT_LENGTH_EPSILON * GAIT_LENGTH_EPSILON *
                            (v3_length_squared(first) + v3_length_squared(second))) {
        gait_surface_set_round(surface, longest_edge(corners));
        return;
    }
    bool flipped = normal.y < 0.0;

    /* Copied whole, a corner that has only just been stored would stall the processor. */
    surface->origin = v3(corners[0].x, corners[0].y, corners[0].z);
    surface->edges[flipped] = first;
    surface->edges[!flipped] = second;
    surface->span = sqrt(span_squared);
    surface->normal = v3_scale(normal, (flipped ? -1.0 : 1.0) / surface->span);
    surface->flipped = flipped;
    surface->round = surface->box = false;
}

/* Very long if it is not falling. */
static double time_to_zero(double now, double next)
{
    return now / gait_max(now - next, 1e-200);
}

double gait_triangle_exit(const gait_surface *triangle, gait_vec3 offset, gait_vec3 way)
{
    gait_vec3 now = gait_triangle_depths(triangle, offset),
              next = gait_triangle_depths(triangle, v3_add(offset, way));
    return gait_min(gait_min(time_to_zero(now.x, next.x), time_to_zero(now.y, next.y)),
                    time_to_zero(now.z, next.z));
}
