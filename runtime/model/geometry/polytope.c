/* Each face starts as a vast square in its plane, and every other plane trims it. */
#include "model/geometry/polytope.h"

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

static void start_outline(gait_polytope *polytope, gait_half_space plane)
{
    gait_vec3 least_like = fabs(plane.normal.y) < 0.7 ? GAIT_UP : GAIT_RIGHT;
    gait_vec3 u =
        v3_scale(v3_normalized(v3_cross(least_like, plane.normal)), 4 * GAIT_MODEL_MAX_REACH);
    gait_vec3 v = v3_cross(plane.normal, u), middle = v3_scale(plane.normal, plane.distance);
    polytope->outline.items[0] = v3_add(middle, u);
    polytope->outline.items[1] = v3_add(middle, v);
    polytope->outline.items[2] = v3_sub(middle, u);
    polytope->outline.items[3] = v3_sub(middle, v);
    polytope->outline.count = 4;
}

static double height_above(gait_half_space plane, gait_vec3 point)
{
    double height = v3_dot(plane.normal, point) - plane.distance;
    return fabs(height) < ON_PLANE ? 0.0 : height;
}

static bool trim(gait_polytope *polytope, gait_half_space plane)
{
    size_t count = polytope->outline.count, kept = 0;
    if (!gait_array_reserve(NULL, &polytope->clipped, 2 * count) ||
        !gait_array_reserve(NULL, &polytope->outline, 2 * count)) {
        return false;
    }
    gait_vec3 *out = polytope->clipped.items, from = polytope->outline.items[count - 1];
    double from_height = height_above(plane, from);
    for (size_t i = 0; i < count; i++) {
        gait_vec3 to = polytope->outline.items[i];
        double to_height = height_above(plane, to);
        if (from_height * to_height < 0.0) {
            out[kept++] = v3_lerp(from, to, from_height / (from_height - to_height));
        }
        if (to_height <= 0.0) out[kept++] = to;
        from = to;
        from_height = to_height;
    }
    memcpy(polytope->outline.items, out, kept * sizeof *out);
    polytope->outline.count = kept;
    return true;
}

static bool coincide(gait_half_space a, gait_half_space b)
{
    return v3_length_squared(v3_sub(a.normal, b.normal)) < 1e-18 &&
           fabs(a.distance - b.distance) < WELD;
}

static bool cut_outline(gait_polytope *polytope, const gait_half_space *planes, size_t count,
                        size_t which)
{
    if (!gait_array_reserve(NULL, &polytope->outline, 4)) return false;
    start_outline(polytope, planes[which]);
    for (size_t i = 0; i < count && polytope->outline.count >= 3; i++) {
        if (!coincide(planes[i], planes[which])) {
            if (!trim(polytope, planes[i])) return false;
        } else if (i < which) {
            polytope->outline.count = 0;
        }
    }
    return true;
}

static bool weld(gait_polytope *polytope, gait_vec3 point, uint32_t *index)
{
    for (*index = 0; *index < polytope->points.count; ++*index) {
        if (v3_length_squared(v3_sub(polytope->points.items[*index], point)) < WELD * WELD) {
            return true;
        }
    }
    return gait_array_push(NULL, &polytope->points,
                           v3(tidy(point.x), tidy(point.y), tidy(point.z)));
}

static bool add_face(gait_polytope *polytope, uint32_t plane)
{
    gait_polytope_face face = {.plane = plane, .first = (uint32_t)polytope->corners.count};
    for (size_t i = 0; i < polytope->outline.count; i++) {
        uint32_t index;
        if (!weld(polytope, polytope->outline.items[i], &index)) return false;
        bool repeated = false;
        for (uint32_t k = 0; k < face.count; k++) {
            repeated |= polytope->corners.items[face.first + k] == index;
        }
        if (repeated) continue;
        if (!gait_array_push(NULL, &polytope->corners, index)) return false;
        face.count++;
    }
    return face.count < 3 || gait_array_push(NULL, &polytope->faces, face);
}

gait_polytope_result gait_polytope_cut(gait_polytope *polytope, const gait_half_space *planes,
                                       size_t count)
{
    polytope->points.count = polytope->corners.count = polytope->faces.count = 0;
    if (count < 4) return GAIT_POLYTOPE_OPEN;
    for (size_t i = 0; i < count; i++) {
        if (!cut_outline(polytope, planes, count, i)) return GAIT_POLYTOPE_NO_MEMORY;
        if (polytope->outline.count < 3) continue;
        for (size_t k = 0; k < polytope->outline.count; k++) {
            if (!gait_is_in_reach(polytope->outline.items[k])) return GAIT_POLYTOPE_OPEN;
        }
        if (!add_face(polytope, (uint32_t)i)) return GAIT_POLYTOPE_NO_MEMORY;
    }
    return polytope->faces.count >= 4 ? GAIT_POLYTOPE_CLOSED : GAIT_POLYTOPE_EMPTY;
}

void gait_draft_add_polytope(gait_draft *draft, const gait_polytope *polytope, int32_t material)
{
    uint32_t base = (uint32_t)draft->points.count;
    for (size_t i = 0; i < polytope->points.count; i++) {
        gait_draft_add_vertex(draft, &(gait_vertex){.position = polytope->points.items[i]});
    }
    for (size_t i = 0; i < polytope->faces.count; i++) {
        const uint32_t *corners = polytope->corners.items + polytope->faces.items[i].first;
        for (uint32_t k = 2; k < polytope->faces.items[i].count; k++) {
            uint32_t triangle[3] = {base + corners[0], base + corners[k - 1], base + corners[k]};
            gait_draft_add_triangle(draft, triangle, material);
        }
    }
}

void gait_polytope_free(gait_polytope *polytope)
{
    gait_array_free(NULL, &polytope->points);
    gait_array_free(NULL, &polytope->corners);
    gait_array_free(NULL, &polytope->faces);
    gait_array_free(NULL, &polytope->outline);
    gait_array_free(NULL, &polytope->clipped);
}
