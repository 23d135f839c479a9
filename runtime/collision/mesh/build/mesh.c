/* Making a mesh from the triangles that a caller gives, and giving them back. */
#include "base/error.h"
#include "base/math/hash.h"
#include "collision/mesh/build/pack.h"
#include "collision/mesh/build/split.h"
#include "collision/mesh/search/overlap.h"
#include "collision/shapes/validate.h"

static bool count_triangles(const gait_mesh_desc *desc, uint32_t *count, gait_error *error)
{
    if (desc->vertex_count > 0 && !desc->vertices == !desc->double_vertices) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "a mesh needs one of vertices and double_vertices");
    }
    if (!desc->indices && desc->vertex_count % 3 != 0) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "with no indices a mesh needs three vertices to a triangle, but has %zu",
                         desc->vertex_count);
    }
    size_t triangles = desc->indices ? desc->triangle_count : desc->vertex_count / 3;
    if (triangles > GAIT_MAX_TRIANGLES) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "a mesh has %zu triangles; the most is %d",
                         triangles, GAIT_MAX_TRIANGLES);
    }
    *count = (uint32_t)triangles;
    return true;
}

/* Names the first vertex in use that is out of range. There must be one. */
static bool fail_for_vertex(const gait_mesh_desc *desc, gait_error *error)
{
    size_t corner = 0;
    while (gait_is_position(gait_desc_vertex(desc, gait_desc_index(desc, corner)))) corner++;
    return gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "vertex %zu is not a number, or is over %g m from the origin",
                     gait_desc_index(desc, corner), GAIT_MAX_COORDINATE);
}

/* Checks every corner, and finds their bounds and their mean. */
static bool survey(const gait_mesh_desc *desc, size_t corner_count, gait_bounds *bounds,
                   gait_vec3 *mean, gait_error *error)
{
    *bounds = (gait_bounds){GAIT_ZERO, GAIT_ZERO};
    *mean = GAIT_ZERO;
    if (corner_count == 0) return true;

    gait_vec3 sum = GAIT_ZERO;
    gait_bounds all = {{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    for (size_t i = 0; i < corner_count; i++) {
        size_t vertex = gait_desc_index(desc, i);
        if (vertex >= desc->vertex_count) {
            return gait_fail(error, GAIT_ERROR_ARGUMENT,
                             "triangle %zu names vertex %zu, but the mesh has %zu vertices", i / 3,
                             vertex, desc->vertex_count);
        }
        gait_vec3 v = gait_desc_vertex(desc, vertex);
        all = gait_bounds_joined(all, (gait_bounds){v, v});
        sum = v3_add(sum, v);
    }
    /* A NaN shows in the sum, and a corner that is too far out in the bounds. */
    if (!v3_is_finite(sum) || !gait_is_position(all.min) || !gait_is_position(all.max)) {
        return fail_for_vertex(desc, error);
    }
    *bounds = all;
    *mean = v3_scale(sum, 1.0 / (double)corner_count);
    return true;
}

/* The whole numbers nearest to zero within the bounds. Taking them from a float loses nothing, and
 * a mesh that lies about the origin is stored just as it was given. */
static gait_vec3 choose_origin(gait_bounds bounds)
{
    gait_vec3 nearest = v3_min(v3_max(GAIT_ZERO, bounds.min), bounds.max);
    return v3(trunc(nearest.x), trunc(nearest.y), trunc(nearest.z));
}

/* Folds three floats into one word first, to add little to the cost of building. */
static uint64_t hash_corner(uint64_t hash, const float corner[3])
{
    uint64_t xy = (uint64_t)gait_float_to_bits(corner[1]) << 32 | gait_float_to_bits(corner[0]);
    return gait_hash_integer(hash,
                             xy + gait_float_to_bits(corner[2]) * UINT64_C(0xd1b54a32d192ed03));
}

static gait_build_box box_triangle(float corners[3][3], uint32_t triangle)
{
    gait_build_box box = {.triangle = triangle + GAIT_TRIANGLE_BIAS};
    for (int axis = 0; axis < 3; axis++) {
        float a = corners[0][axis], b = corners[1][axis], c = corners[2][axis];
        float least = a < b ? a : b, greatest = a > b ? a : b;
        box.min[axis] = least < c ? least : c;
        box.negated_max[axis] = -(greatest > c ? greatest : c);
    }
    return box;
}

/* Fills `triangles` and `hash`. */
static void box_triangles(gait_mesh_builder *builder)
{
    uint64_t hash = GAIT_HASH_START;
    for (uint32_t i = 0, count = builder->triangle_count; i < count; i++) {
        float corners[3][3];
        for (int j = 0; j < 3; j++) gait_builder_corner(builder, i, j, corners[j]);
        builder->triangles[i] = box_triangle(corners, i);
        for (int j = 0; j < 3; j++) hash = hash_corner(hash, corners[j]);
    }
    builder->hash = hash;
}

static gait_mesh *build(gait_mesh_builder *builder)
{
    const gait_allocator *allocator = &builder->desc->allocator;
    size_t bytes = ((size_t)builder->triangle_count + 1) * sizeof(gait_build_box);
    builder->triangles = gait_reallocate(allocator, NULL, 0, bytes);
    if (!builder->triangles) return NULL;
    box_triangles(builder);
    bool split = GAIT_PICK_KERNEL(gait_has_vectors(), gait_mesh_split)(builder);
    gait_mesh *mesh = split ? gait_mesh_pack(builder) : NULL;
    gait_array_free(allocator, &builder->splits);
    gait_free(allocator, builder->triangles, bytes);
    return mesh;
}

/* Where a point ends up, once it has been stored. */
static gait_vec3 as_stored(gait_vec3 point, gait_vec3 origin)
{
    /* GCC 12 drops the rounding when it vectorizes these conversions. */
    volatile float x = (float)(point.x - origin.x), y = (float)(point.y - origin.y);
    volatile float z = (float)(point.z - origin.z);
    return v3_add(origin, v3((double)x, (double)y, (double)z));
}

gait_mesh *gait_mesh_create(const gait_mesh_desc *desc, gait_error *error)
{
    gait_mesh_builder builder = {.desc = desc};
    gait_bounds bounds;
    gait_vec3 mean;
    if (!count_triangles(desc, &builder.triangle_count, error) ||
        !survey(desc, 3 * (size_t)builder.triangle_count, &bounds, &mean, error)) {
        return NULL;
    }
    builder.origin = choose_origin(bounds);
    gait_mesh *mesh = build(&builder);
    if (!mesh) {
        gait_fail_memory(error);
        return NULL;
    }
    mesh->origin = builder.origin;
    mesh->extent = gait_max(v3_largest(v3_sub(bounds.min, mesh->origin)),
                            v3_largest(v3_sub(bounds.max, mesh->origin)));
    mesh->info.triangle_count = builder.triangle_count;
    mesh->info.bounds.min = as_stored(bounds.min, mesh->origin);
    mesh->info.bounds.max = as_stored(bounds.max, mesh->origin);
    mesh->info.convex = desc->convex;
    mesh->middle = mean;
    mesh->hash = gait_hash_vec3(gait_hash_vec3(gait_hash_integer(builder.hash, desc->convex), mean),
                                mesh->origin);
    mesh->allocator = desc->allocator;
    return mesh;
}

void gait_mesh_destroy(gait_mesh *mesh)
{
    if (!mesh) return;
    gait_allocator allocator = mesh->allocator;
    gait_free(&allocator, mesh, mesh->info.bytes);
}

gait_mesh_info gait_mesh_describe(const gait_mesh *mesh)
{
    return mesh->info;
}

static bool copy_corners(void *user, uint32_t triangle, const gait_vec3 corners[3])
{
    gait_vec3 *all = user;
    for (size_t i = 0; i < 3; i++) all[3 * (size_t)triangle + i] = corners[i];
    return true;
}

void gait_mesh_corners(const gait_mesh *mesh, gait_vec3 *corners)
{
    gait_mesh_visit(mesh, false, &mesh->info.bounds, copy_corners, corners);
}
