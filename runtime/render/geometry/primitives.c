#include "render/geometry/primitives.h"

#include "base/math/exact_math.h"
#include <math.h>

/* The corners go anticlockwise, seen from outside. */
static bool add_quad(gait_mesh_data *geometry, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t corners[] = {a, b, c, a, c, d};
    for (size_t i = 0; i < GAIT_COUNT(corners); i++) {
        if (!gait_array_push(NULL, &geometry->indices, corners[i])) return false;
    }
    return true;
}

static bool close_as_one_chunk(gait_mesh_data *geometry)
{
    gait_chunk chunk = {.lods[0].index_count = (uint32_t)geometry->indices.count,
                        .lod_count = 1,
                        .half = {1.0f, 1.0f, 1.0f},
                        .image = -1,
                        .closed = true};
    return gait_array_push(NULL, &geometry->chunks, chunk);
}

bool gait_mesh_data_of_box(gait_mesh_data *geometry)
{
    for (int i = 0; i < 8; i++) {
        gait_draw_vertex corner = {
            .position = {i & 1 ? 1.0f : -1.0f, i & 2 ? 1.0f : -1.0f, i & 4 ? 1.0f : -1.0f},
            .color = {255, 255, 255, 255}};
        if (!gait_array_push(NULL, &geometry->vertices, corner)) return false;
    }
    return add_quad(geometry, 0, 4, 6, 2) && add_quad(geometry, 1, 3, 7, 5) &&
           add_quad(geometry, 0, 1, 5, 4) && add_quad(geometry, 2, 6, 7, 3) &&
           add_quad(geometry, 0, 2, 3, 1) && add_quad(geometry, 4, 5, 7, 6) &&
           close_as_one_chunk(geometry);
}

static gait_draw_vertex ball_vertex(double latitude, double longitude, bool upper)
{
    const double point[] = {cos(latitude) * sin(longitude), sin(latitude),
                            cos(latitude) * cos(longitude)};
    gait_draw_vertex vertex = {.color = {255, 255, 255, 255}, .uv = {upper ? 1.0f : -1.0f}};
    for (int k = 0; k < 3; k++) {
        vertex.position[k] = (float)point[k];
        vertex.normal[k] = (int8_t)lrint(point[k] * 127.0);
    }
    return vertex;
}

bool gait_mesh_data_of_ball(gait_mesh_data *geometry, uint32_t segments)
{
    uint32_t rings_per_half = segments / 4 + 1;
    double step = 2.0 * GAIT_PI / segments;
    for (uint32_t ring = 0; ring < 2 * rings_per_half; ring++) {
        bool upper = ring >= rings_per_half;
        double latitude = (ring - upper) * step - GAIT_PI / 2.0;
        for (uint32_t i = 0; i < segments; i++) {
            gait_draw_vertex vertex = ball_vertex(latitude, i * step, upper);
            if (!gait_array_push(NULL, &geometry->vertices, vertex)) return false;
            uint32_t here = ring * segments + i, next = ring * segments + (i + 1) % segments;
            if (ring > 0 && !add_quad(geometry, here - segments, next - segments, next, here)) {
                return false;
            }
        }
    }
    return close_as_one_chunk(geometry);
}
