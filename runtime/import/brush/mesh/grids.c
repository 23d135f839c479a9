#include "import/brush/mesh/grids.h"

static gait_map_control blend(gait_map_control a, gait_map_control b, double t)
{
    return (gait_map_control){v3_lerp(a.position, b.position, t), v3_lerp(a.uv, b.uv, t)};
}

/* The point `step` along a row of quadratic curves, whose controls are `stride` apart. */
static gait_map_control along_curves(const gait_map_control *controls, size_t stride,
                                     uint32_t piece, uint32_t step)
{
    const gait_map_control *first = controls + 2 * stride * piece;
    double t = (double)(step - piece * GAIT_PATCH_STEPS) / GAIT_PATCH_STEPS;
    return blend(blend(first[0], first[stride], t), blend(first[stride], first[2 * stride], t), t);
}

static uint32_t piece_at(uint32_t step)
{
    return step > 0 ? (step - 1) / GAIT_PATCH_STEPS : 0;
}

gait_map_control gait_patch_point(const gait_map *map, const gait_map_brush *patch, uint32_t x,
                                  uint32_t y)
{
    const gait_map_control *controls =
        map->controls.items + patch->first_control + 2 * (size_t)piece_at(x);
    gait_map_control row[3];
    for (int k = 0; k < 3; k++) row[k] = along_curves(controls + k, patch->columns, piece_at(y), y);
    return along_curves(row, 1, 0, x - piece_at(x) * GAIT_PATCH_STEPS);
}

/* Planes are written rounded, which can split a corner in two. Such an edge is a tiny share of the
 * longest. */
static size_t gather_corners(const gait_polyhedron *brush, const gait_polyhedron_face *face,
                             gait_vec3 corners[4])
{
    const uint32_t *indices = brush->corners.items + face->first;
    const gait_vec3 *points = brush->points.items;
    double longest = 0.0;
    for (uint32_t i = 0; i < face->count; i++) {
        longest = gait_max(longest,
                           v3_distance(points[indices[i]], points[indices[(i + 1) % face->count]]));
    }
    size_t count = 0;
    for (uint32_t i = 0; i < face->count; i++) {
        double edge = v3_distance(points[indices[i]], points[indices[(i + 1) % face->count]]);
        if (face->count > 4 && edge < 0.005 * longest) continue;
        if (count < 4) corners[count] = points[indices[i]];
        count++;
    }
    return count;
}

bool gait_displacement_corners(const gait_map_displacement *displacement,
                               const gait_polyhedron *brush, gait_vec3 corners[4])
{
    for (size_t i = 0; i < brush->faces.count; i++) {
        gait_vec3 found[4];
        if (brush->faces.items[i].plane != displacement->face) continue;
        if (gather_corners(brush, &brush->faces.items[i], found) != 4) return false;
        size_t first = 0;
        for (size_t k = 1; k < 4; k++) {
            if (v3_distance(found[k], displacement->start) <
                v3_distance(found[first], displacement->start)) {
                first = k;
            }
        }
        for (size_t k = 0; k < 4; k++) corners[k] = found[(first + 4 - k) % 4];
        return true;
    }
    return false;
}

gait_vec3 gait_displacement_base(const gait_map_displacement *displacement,
                                 const gait_vec3 corners[4], uint32_t column, uint32_t row)
{
    double last = displacement->side - 1;
    return v3_lerp(v3_lerp(corners[0], corners[1], row / last),
                   v3_lerp(corners[3], corners[2], row / last), column / last);
}
