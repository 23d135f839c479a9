/* Each face starts as a vast square in its plane, and every other plane trims it. */
#include "model/geometry/polyhedron.h"

#include "base/math/vec3.h"
#include <string.h>

/* In metres. Rounding on the vast square is about a hundred times less than ON_PLANE. */
static const double ON_PLANE = 2e-7;
static const double WELD = 1e-5;

/* Corners that should be round numbers become so, and neighbouring brushes agree on them. */
static double tidy(double value)
{
    return round(value * 0x1p20) * 0x1p-20 + 0.0;
}

static void start_outline(gait_polyhedron *polyhedron, gait_half_space plane)
{
    gait_vec3 least_like = fabs(plane.normal.y) < 0.7 ? GAIT_UP : GAIT_RIGHT;
    gait_vec3 u =
        v3_scale(v3_normalized(v3_cross(least_like, plane.normal)), 4 * GAIT_MODEL_MAX_REACH);
    gait_vec3 v = v3_cross(plane.normal, u), middle = v3_scale(plane.normal, plane.distance);
    polyhedron->outline.items[0] = v3_add(middle, u);
    polyhedron->outline.items[1] = v3_add(middle, v);
    polyhedron->outline.items[2] = v3_sub(middle, u);
    polyhedron->outline.items[3] = v3_sub(middle, v);
    polyhedron->outline.count = 4;
}

static double height_above(gait_half_space plane, gait_vec3 point)
{
    double height = v3_dot(plane.normal, point) - plane.distance;
    return fabs(height) < ON_PLANE ? 0.0 : height;
}

static bool trim(gait_polyhedron *polyhedron, gait_half_space plane)
{
    size_t count = polyhedron->outline.count, kept = 0;
    if (!gait_array_reserve(NULL, &polyhedron->clipped, 2 * count) ||
        !gait_array_reserve(NULL, &polyhedron->outline, 2 * count)) {
        return false;
    }
    gait_vec3 *out = polyhedron->clipped.items, from = polyhedron->outline.items[count - 1];
    double from_height = height_above(plane, from);
    for (size_t i = 0; i < count; i++) {
        gait_vec3 to = polyhedron->outline.items[i];
        double to_height = height_above(plane, to);
        if (from_height * to_height < 0.0) {
            out[kept++] = v3_lerp(from, to, from_height / (from_height - to_height));
        }
        if (to_height <= 0.0) out[kept++] = to;
        from = to;
        from_height = to_height;
    }
    memcpy(polyhedron->outline.items, out, kept * sizeof *out);
    polyhedron->outline.count = kept;
    return true;
}

static bool coincide(gait_half_space a, gait_half_space b)
{
    return v3_length_squared(v3_sub(a.normal, b.normal)) < 1e-18 &&
           fabs(a.distance - b.distance) < WELD;
}

static bool cut_outline(gait_polyhedron *polyhedron, const gait_half_space *planes, size_t count,
                        size_t which)
{
    if (!gait_array_reserve(NULL, &polyhedron->outline, 4)) return false;
    start_outline(polyhedron, planes[which]);
    for (size_t i = 0; i < count && polyhedron->outline.count >= 3; i++) {
        if (!coincide(planes[i], planes[which])) {
            if (!trim(polyhedron, planes[i])) return false;
        } else if (i < which) {
            polyhedron->outline.count = 0;
        }
    }
    return true;
}

static bool weld(gait_polyhedron *polyhedron, gait_vec3 point, uint32_t *index)
{
    for (*index = 0; *index < polyhedron->points.count; ++*index) {
        if (v3_length_squared(v3_sub(polyhedron->points.items[*index], point)) < WELD * WELD) {
            return true;
        }
    }
    return gait_array_push(NULL, &polyhedron->points,
                           v3(tidy(point.x), tidy(point.y), tidy(point.z)));
}

static bool add_face(gait_polyhedron *polyhedron, uint32_t plane)
{
    gait_polyhedron_face face = {.plane = plane, .first = (uint32_t)polyhedron->corners.count};
    for (size_t i = 0; i < polyhedron->outline.count; i++) {
        uint32_t index;
        if (!weld(polyhedron, polyhedron->outline.items[i], &index)) return false;
        bool repeated = false;
        for (uint32_t k = 0; k < face.count; k++) {
            repeated |= polyhedron->corners.items[face.first + k] == index;
        }
        if (repeated) continue;
        if (!gait_array_push(NULL, &polyhedron->corners, index)) return false;
        face.count++;
    }
    return face.count < 3 || gait_array_push(NULL, &polyhedron->faces, face);
}

gait_polyhedron_result gait_polyhedron_cut(gait_polyhedron *polyhedron,
                                           const gait_half_space *planes, size_t count)
{
    polyhedron->points.count = polyhedron->corners.count = polyhedron->faces.count = 0;
    if (count < 4) return GAIT_POLYHEDRON_OPEN;
    for (size_t i = 0; i < count; i++) {
        if (!cut_outline(polyhedron, planes, count, i)) return GAIT_POLYHEDRON_NO_MEMORY;
        if (polyhedron->outline.count < 3) continue;
        for (size_t k = 0; k < polyhedron->outline.count; k++) {
            if (!gait_is_in_reach(polyhedron->outline.items[k])) return GAIT_POLYHEDRON_OPEN;
        }
        if (!add_face(polyhedron, (uint32_t)i)) return GAIT_POLYHEDRON_NO_MEMORY;
    }
    return polyhedron->faces.count >= 4 ? GAIT_POLYHEDRON_CLOSED : GAIT_POLYHEDRON_EMPTY;
}

void gait_polyhedron_free(gait_polyhedron *polyhedron)
{
    gait_array_free(NULL, &polyhedron->points);
    gait_array_free(NULL, &polyhedron->corners);
    gait_array_free(NULL, &polyhedron->faces);
    gait_array_free(NULL, &polyhedron->outline);
    gait_array_free(NULL, &polyhedron->clipped);
}
