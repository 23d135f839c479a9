#include "model/geometry/shapes.h"

#include "base/error.h"
#include "base/math/exact_math.h"
#include "base/math/hash.h"
#include "model/build/builder.h"
#include "model/geometry/hull.h"

static gait_model *refuse(gait_error *error, const char *cause)
{
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "%s", cause);
    return NULL;
}

static gait_model *refuse_count(gait_error *error, const char *what, int least, int most)
{
    gait_error_set(error, GAIT_ERROR_LIMIT, "needs from %d to %d %s", least, most, what);
    return NULL;
}

static gait_model *finish(gait_draft *draft, bool convex, gait_error *error)
{
    uint64_t hash = gait_hash_integer(GAIT_HASH_START, convex);
    for (size_t i = 0; i < draft->points.count; i++) {
        hash = gait_hash_vec3(hash, draft->points.items[i]);
    }
    for (size_t i = 0; i < draft->indices.count; i++) {
        hash = gait_hash_integer(hash, draft->indices.items[i]);
    }
    gait_model_builder builder = {.model = {.unit = 1.0, .hash = hash}};
    gait_part part = gait_part_named("", GAIT_PART_SOLID);
    part.convex = convex;
    bool added = gait_builder_add_part(&builder, part, draft, error);
    gait_model *model = added ? gait_builder_finish(&builder, false, error) : NULL;
    gait_builder_free(&builder);
    return model;
}

static void add_point(gait_draft *draft, gait_vec3 point)
{
    gait_draft_add_vertex(draft, &(gait_vertex){.position = point});
}

static void add_triangle(gait_draft *draft, uint32_t a, uint32_t b, uint32_t c)
{
    gait_draft_add_triangle(draft, (uint32_t[]){a, b, c}, GAIT_MATERIAL_PLAIN);
}

gait_model *gait_shape_mesh(const gait_vec3 *vertices, size_t vertex_count, const uint32_t *indices,
                            size_t triangle_count, gait_error *error)
{
    if (triangle_count < 1 || triangle_count > GAIT_MODEL_MAX_TRIANGLES ||
        vertex_count > 3 * (size_t)GAIT_MODEL_MAX_TRIANGLES) {
        return refuse_count(error, "triangles", 1, GAIT_MODEL_MAX_TRIANGLES);
    }
    for (size_t i = 0; i < 3 * triangle_count; i++) {
        if ((indices ? indices[i] : i) < vertex_count) continue;
        gait_error_set(error, GAIT_ERROR_ARGUMENT,
                       "triangle %zu names a vertex past the last of %zu", i / 3 + 1, vertex_count);
        return NULL;
    }
    gait_draft draft = {0};
    for (size_t i = 0; i < vertex_count; i++) add_point(&draft, vertices[i]);
    for (uint32_t i = 0; i < 3 * triangle_count; i += 3) {
        const uint32_t in_order[3] = {i, i + 1, i + 2};
        gait_draft_add_triangle(&draft, indices ? indices + i : in_order, GAIT_MATERIAL_PLAIN);
    }
    return finish(&draft, false, error);
}

gait_model *gait_shape_hull(const gait_vec3 *points, size_t count, gait_error *error)
{
    if (count < 4 || count > GAIT_HULL_MAX_POINTS) {
        return refuse_count(error, "points", 4, GAIT_HULL_MAX_POINTS);
    }
    for (size_t i = 0; i < count; i++) {
        if (!gait_is_in_reach(points[i])) {
            return refuse(error, "a point is NaN, or more than 1,000 km from the origin");
        }
    }
    gait_draft draft = {0};
    if (!gait_draft_add_hull(&draft, points, count, GAIT_MATERIAL_PLAIN)) {
        return refuse(error, "the points lie in one plane, so they enclose nothing");
    }
    return finish(&draft, true, error);
}

/* Adds a corner of a prism's outline, at both of its ends. */
static void add_outline_corner(gait_draft *draft, gait_vec3 middle, gait_vec3 to_front)
{
    add_point(draft, v3_add(middle, to_front));
    add_point(draft, v3_sub(middle, to_front));
}

/* Adds the sides and both ends. The outline goes anticlockwise seen from the front. Each end is a
 * fan from the first corner, so every other corner must be in sight of that one. */
static gait_model *finish_prism(gait_draft *draft, bool convex, gait_error *error)
{
    uint32_t count = (uint32_t)draft->points.count;
    for (uint32_t i = 0; i < count; i += 2) {
        uint32_t next = (i + 2) % count;
        add_triangle(draft, i, i + 1, next + 1);
        add_triangle(draft, i, next + 1, next);
        if (i == 0 || next == 0) continue;
        add_triangle(draft, 0, i, next);
        add_triangle(draft, 1, next + 1, i + 1);
    }
    return finish(draft, convex, error);
}

static bool is_positive(gait_vec3 size)
{
    return size.x > 0.0 && size.y > 0.0 && size.z > 0.0;
}

gait_model *gait_shape_ramp(gait_vec3 size, gait_error *error)
{
    if (!is_positive(size)) return refuse(error, "each side of the size must be above 0");
    gait_vec3 half = v3_scale(size, 0.5), across = v3(half.x, 0.0, 0.0);
    gait_draft draft = {0};
    add_outline_corner(&draft, v3(0.0, -half.y, -half.z), across);
    add_outline_corner(&draft, v3(0.0, half.y, -half.z), across);
    add_outline_corner(&draft, v3(0.0, -half.y, half.z), across);
    return finish_prism(&draft, true, error);
}

gait_model *gait_shape_stairs(gait_vec3 size, int steps, gait_error *error)
{
    if (!is_positive(size)) return refuse(error, "each side of the size must be above 0");
    if (steps < 1 || steps > GAIT_SHAPE_MAX_PIECES) {
        return refuse_count(error, "steps", 1, GAIT_SHAPE_MAX_PIECES);
    }
    gait_vec3 half = v3_scale(size, 0.5), across = v3(half.x, 0.0, 0.0);
    gait_draft draft = {0};
    add_outline_corner(&draft, v3(0.0, -half.y, -half.z), across);
    for (int i = 0; i <= steps; i++) {
        double y = half.y - size.y * i / steps;
        add_outline_corner(&draft, v3(0.0, y, size.z * i / steps - half.z), across);
        if (i < steps)
            add_outline_corner(&draft, v3(0.0, y, size.z * (i + 1) / steps - half.z), across);
    }
    return finish_prism(&draft, false, error);
}

gait_model *gait_shape_cylinder(double radius, double height, int sides, gait_error *error)
{
    if (!(radius > 0.0 && height > 0.0)) {
        return refuse(error, "the radius and the height must be above 0");
    }
    if (sides < 3 || sides > GAIT_SHAPE_MAX_PIECES) {
        return refuse_count(error, "sides", 3, GAIT_SHAPE_MAX_PIECES);
    }
    gait_draft draft = {0};
    for (int i = 0; i < sides; i++) {
        double sine, cosine;
        gait_sin_cos_degrees(360.0 * i / sides, &sine, &cosine);
        add_outline_corner(&draft, v3(radius * cosine, 0.0, -radius * sine),
                           v3(0.0, height / 2, 0.0));
    }
    return finish_prism(&draft, true, error);
}
