/* Levels of detail: what they keep, and whether their errors can be trusted. */
#include "base/math/vec3.h"
#include "render/geometry/lod.h"
#include "support/testing.h"
#include <string.h>

/* A square of one-metre cells, as an exporter that shares no vertices writes it. */
enum { SIDE = 40, TRIANGLES = 2 * SIDE * SIDE, CORNERS = 3 * TRIANGLES, MIDDLE = SIDE / 2 };

static float positions[3 * CORNERS], normals[3 * CORNERS], uvs[2 * CORNERS];
static uint8_t colors[4 * CORNERS];
static uint32_t indices[CORNERS];
static gait_part part;
static gait_mesh_data geometry;

static double level_ground(int x, int z)
{
    (void)x, (void)z;
    return 0.0;
}

static double hills(int x, int z)
{
    return 2.0 * sin(x / 7.0) * cos(z / 9.0) + 0.05 * sin(x * 1.1 + z);
}

static double one_bump(int x, int z)
{
    return x == MIDDLE && z == MIDDLE ? 0.3 : 0.0;
}

static void lay_ground(double (*height)(int x, int z))
{
    static const int STEPS[6][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}};
    for (size_t i = 0; i < CORNERS; i++) {
        int x = (int)i / 6 / SIDE + STEPS[i % 6][0], z = (int)i / 6 % SIDE + STEPS[i % 6][1];
        memcpy(&positions[3 * i], (float[]){(float)x, (float)height(x, z), (float)z}, 12);
        memcpy(&uvs[2 * i], (float[]){(float)x / 4, (float)z / 4}, 8);
        memset(&colors[4 * i], 255, 4);
        indices[i] = (uint32_t)i;
    }
    static gait_submesh surface = {0, TRIANGLES, 0};
    part = (gait_part){.vertex_count = CORNERS,
                       .triangle_count = TRIANGLES,
                       .positions = positions,
                       .uvs = uvs,
                       .colors = colors,
                       .indices = indices,
                       .surfaces = &surface,
                       .surface_count = 1,
                       .skin = -1};
}

static const gait_chunk *simplify(void)
{
    gait_material textured = {.color = {1, 1, 1, 1}};
    gait_model model = {.parts = &part, .part_count = 1, .materials = &textured};
    gait_mesh_data_free(&geometry);
    assert_true(gait_mesh_data_of_model(&geometry, &model));
    gait_chunk *whole = geometry.chunks.items;
    assert_int_equal(whole->lods[0].index_count, CORNERS);
    gait_chunk_simplify(&geometry, whole);
    assert_true(whole->lods[whole->lod_count - 1].index_count <= CORNERS / 8);
    return whole;
}

static int free_geometry(__attribute__((unused)) void **state)
{
    gait_mesh_data_free(&geometry);
    return 0;
}

static gait_vec3 corner_of(gait_lod lod, size_t corner)
{
    uint32_t vertex = geometry.indices.items[lod.first_index + corner];
    return v3_from_floats(geometry.vertices.items[vertex].position);
}

static gait_vec3 normal_of(gait_lod lod, size_t first)
{
    gait_vec3 a = corner_of(lod, first);
    return v3_cross(v3_sub(corner_of(lod, first + 1), a), v3_sub(corner_of(lod, first + 2), a));
}

static bool has_middle(gait_lod lod)
{
    for (size_t i = 0; i < lod.index_count; i++) {
        if (corner_of(lod, i).x == MIDDLE && corner_of(lod, i).z == MIDDLE) return true;
    }
    return false;
}

static bool is_middle(size_t corner)
{
    return positions[3 * corner] == MIDDLE && positions[3 * corner + 2] == MIDDLE;
}

/* To the plane of the triangle over or under the point. */
static double distance_from(gait_lod lod, gait_vec3 point)
{
    double least = HUGE_VAL;
    for (size_t first = 0; first < lod.index_count; first += 3) {
        bool inside = true;
        for (size_t k = 0; inside && k < 3; k++) {
            inside = v3_cross(v3_sub(corner_of(lod, first + k), point),
                              v3_sub(corner_of(lod, first + (k + 1) % 3), point))
                         .y >= 0.0;
        }
        if (!inside) continue;
        gait_vec3 normal = v3_normalized(normal_of(lod, first));
        least = gait_min(least, fabs(v3_dot(normal, v3_sub(point, corner_of(lod, first)))));
    }
    return least;
}

TEST(every_level_keeps_the_whole_border_and_covers_the_ground_once)
{
    lay_ground(hills);
    const gait_chunk *chunk = simplify();
    for (uint32_t level = 1; level < chunk->lod_count; level++) {
        gait_lod lod = chunk->lods[level];
        double area = 0.0;
        int border_edges = 0;
        for (size_t i = 0; i < lod.index_count; i++) {
            gait_vec3 from = corner_of(lod, i), to = corner_of(lod, i - i % 3 + (i + 1) % 3);
            border_edges += (from.x == to.x && fmod(to.x, SIDE) == 0 && fabs(from.z - to.z) == 1) ||
                            (from.z == to.z && fmod(to.z, SIDE) == 0 && fabs(from.x - to.x) == 1);
            if (i % 3 == 0) area += normal_of(lod, i).y / 2.0;
        }
        assert_int_equal(border_edges, 4 * SIDE);
        assert_near(area, SIDE * SIDE, 1e-6);
    }
}

TEST(a_level_is_as_near_as_it_says_and_has_no_slivers_on_edge)
{
    lay_ground(hills);
    const gait_chunk *chunk = simplify();
    gait_lod lod = gait_chunk_lod(chunk, 0.25f);
    assert_true(lod.index_count <= CORNERS / 4);
    double farthest = 0.0;
    for (int x = 0; x <= SIDE; x++) {
        for (int z = 0; z <= SIDE; z++)
            farthest = gait_max(farthest, distance_from(lod, v3(x, hills(x, z), z)));
    }
    assert_near(farthest, (double)lod.error, 0.2 * (double)lod.error);
    for (size_t i = 0; i < lod.index_count; i += 3)
        assert_true(v3_normalized(normal_of(lod, i)).y > 0.7);
}

TEST(a_bump_a_spot_of_colour_and_a_bend_in_a_texture_stay_until_they_are_too_far_to_see)
{
    lay_ground(level_ground);
    assert_true(gait_chunk_lod(simplify(), 0.001f).index_count <= CORNERS / 8);
    lay_ground(one_bump);
    assert_true(has_middle(gait_chunk_lod(simplify(), 0.25f)));

    for (int spot = 0; spot < 2; spot++) {
        lay_ground(level_ground);
        for (size_t i = 0; i < CORNERS; i++) {
            if (spot && is_middle(i)) colors[4 * i] = 0;
            if (!spot && is_middle(i)) uvs[2 * i] += 0.125f;
        }
        const gait_chunk *chunk = simplify();
        assert_true(has_middle(gait_chunk_lod(chunk, 0.25f)));
        assert_false(has_middle(gait_chunk_lod(chunk, 100.0f)));
    }
}

TEST(a_normal_for_each_face_does_not_keep_it_from_being_simplified)
{
    lay_ground(hills);
    for (size_t i = 0; i < CORNERS; i++) {
        gait_vec3 a = gait_part_corner(&part, i - i % 3);
        gait_vec3 normal =
            v3_normalized(v3_cross(v3_sub(gait_part_corner(&part, i - i % 3 + 1), a),
                                   v3_sub(gait_part_corner(&part, i - i % 3 + 2), a)));
        memcpy(&normals[3 * i], (float[]){(float)normal.x, (float)normal.y, (float)normal.z}, 12);
    }
    part.normals = normals;
    assert_true(gait_chunk_lod(simplify(), 0.25f).index_count <= CORNERS / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_keeps_the_whole_border_and_covers_the_ground_once),
        cmocka_unit_test(a_level_is_as_near_as_it_says_and_has_no_slivers_on_edge),
        cmocka_unit_test(
            a_bump_a_spot_of_colour_and_a_bend_in_a_texture_stay_until_they_are_too_far_to_see),
        cmocka_unit_test(a_normal_for_each_face_does_not_keep_it_from_being_simplified),
    };
    return cmocka_run_group_tests(tests, NULL, free_geometry);
}
