#include "render/geometry/deviation.h"

#include <cglm/cglm.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    vec3 low, high;
    const gait_draw_vertex *corners[3];
    vec3 origin, edges[2]; /* the first corner, and from it to the other two */
    vec3 duals[2];         /* the dot product with one gives the weight of that edge's corner */
    float size;            /* its longest edge */
    float uv_size;         /* the same in the texture */
} measured_triangle;

static void position_of(const gait_draw_vertex *vertex, vec3 out)
{
    memcpy(out, vertex->position, sizeof(vec3));
}

static float uv_distance(const float a[2], const float b[2])
{
    return sqrtf(glm_pow2(a[0] - b[0]) + glm_pow2(a[1] - b[1]));
}

static measured_triangle measure(const gait_draw_vertex *vertices, const uint32_t indices[3])
{
    measured_triangle t = {.low = {FLT_MAX, FLT_MAX, FLT_MAX},
                           .high = {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    vec3 points[3], normal;
    for (int i = 0; i < 3; i++) {
        t.corners[i] = &vertices[indices[i]];
        position_of(t.corners[i], points[i]);
        glm_vec3_minv(t.low, points[i], t.low);
        glm_vec3_maxv(t.high, points[i], t.high);
    }
    for (int i = 0; i < 3; i++) {
        t.size = glm_max(t.size, glm_vec3_distance(points[i], points[(i + 1) % 3]));
        t.uv_size = glm_max(t.uv_size, uv_distance(t.corners[i]->uv, t.corners[(i + 1) % 3]->uv));
    }
    glm_vec3_copy(points[0], t.origin);
    glm_vec3_sub(points[1], t.origin, t.edges[0]);
    glm_vec3_sub(points[2], t.origin, t.edges[1]);
    glm_vec3_cross(t.edges[0], t.edges[1], normal);
    glm_vec3_scale(normal, 1.0f / glm_max(glm_vec3_norm2(normal), FLT_MIN), normal);
    glm_vec3_cross(t.edges[1], normal, t.duals[0]);
    glm_vec3_cross(normal, t.edges[0], t.duals[1]);
    return t;
}

static bool is_within(const measured_triangle *t, const float point[3], float distance)
{
    bool within = true;
    for (int k = 0; k < 3; k++)
        within &= (point[k] > t->low[k] - distance) & (point[k] < t->high[k] + distance);
    return within;
}

/* Of the point under `point`, or if that is outside the triangle, of one on the nearby edge. */
static void weigh(measured_triangle *t, vec3 offset, vec3 weights)
{
    float second = glm_vec3_dot(offset, t->duals[0]), third = glm_vec3_dot(offset, t->duals[1]);
    glm_vec3_maxv((vec3){1.0f - second - third, second, third}, GLM_VEC3_ZERO, weights);
    glm_vec3_scale(weights, 1.0f / (weights[0] + weights[1] + weights[2]), weights);
}

/* How far the texture and the colour have slid. A colour that is wrong by a tenth of its range
 * looks like a sharp change of colour moved by a tenth of the triangle. */
static float slide_of(const measured_triangle *t, const gait_draw_vertex *vertex,
                      const vec3 weights)
{
    float uv[2] = {0.0f}, color[4] = {0.0f}, share = 0.0f;
    const gait_draw_vertex *first = t->corners[0];
    for (int i = 1; i < 3; i++) {
        for (int k = 0; k < 2; k++) uv[k] += weights[i] * (t->corners[i]->uv[k] - first->uv[k]);
        for (int k = 0; k < 4; k++)
            color[k] += weights[i] * (float)(t->corners[i]->color[k] - first->color[k]);
    }
    for (int k = 0; k < 4; k++)
        share = glm_max(share, fabsf(color[k] - (float)(vertex->color[k] - first->color[k])));
    const float own_uv[2] = {vertex->uv[0] - first->uv[0], vertex->uv[1] - first->uv[1]};
    float uv_share = uv_distance(uv, own_uv) / glm_max(t->uv_size, FLT_MIN);
    return t->size * glm_min(glm_max(share / 255.0f, uv_share), 1.0f);
}

static float distance_to(measured_triangle *t, const gait_draw_vertex *vertex)
{
    vec3 offset, weights;
    position_of(vertex, offset);
    glm_vec3_sub(offset, t->origin, offset);
    weigh(t, offset, weights);
    glm_vec3_muladds(t->edges[0], -weights[1], offset);
    glm_vec3_muladds(t->edges[1], -weights[2], offset);
    return glm_max(glm_vec3_norm(offset), slide_of(t, vertex, weights));
}

/* Searches outward from the triangle at `nearest`, which it updates: vertices that follow each
 * other lie on triangles that do. It stops at any distance up to `enough`. */
static float least_distance(measured_triangle *triangles, size_t count, size_t *nearest,
                            const gait_draw_vertex *vertex, float enough)
{
    size_t start = *nearest;
    float least = INFINITY;
    for (size_t step = 0; step < 2 * count && least > enough; step++) {
        size_t at = step % 2 ? start + (step + 1) / 2 : start - step / 2;
        if (at >= count || !is_within(&triangles[at], vertex->position, least)) continue;
        float distance = distance_to(&triangles[at], vertex);
        if (!(distance < least)) continue;
        least = distance;
        *nearest = at;
    }
    return least;
}

float gait_deviation(const gait_draw_vertex *vertices, const gait_chunk_triangles *original,
                     const gait_chunk_triangles *simplified)
{
    size_t count = simplified->count / 3, nearest = 0;
    measured_triangle *triangles = malloc(count * sizeof *triangles);
    if (!triangles) return INFINITY;
    for (size_t i = 0; i < count; i++)
        triangles[i] = measure(vertices, &simplified->indices[3 * i]);
    bool is_done[3 * GAIT_CHUNK_TRIANGLES] = {false};
    for (size_t i = 0; i < simplified->count; i++) is_done[simplified->indices[i]] = true;

    float most = 0.0f;
    for (size_t i = 0; i < original->count; i++) {
        uint32_t vertex = original->indices[i];
        if (is_done[vertex]) continue;
        is_done[vertex] = true;
        most = glm_max(most, least_distance(triangles, count, &nearest, &vertices[vertex], most));
    }
    free(triangles);
    return most;
}
