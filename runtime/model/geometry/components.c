#include "model/geometry/components.h"

#include <stdlib.h>

typedef struct {
    gait_vec3 ends[2]; /* in order */
    uint32_t triangle;
} mesh_edge;

static int compare_points(gait_vec3 a, gait_vec3 b)
{
    if (a.x != b.x) return a.x < b.x ? -1 : 1;
    if (a.y != b.y) return a.y < b.y ? -1 : 1;
    return (a.z > b.z) - (a.z < b.z);
}

static int compare_edges(const void *left, const void *right)
{
    const mesh_edge *a = left, *b = right;
    int order = compare_points(a->ends[0], b->ends[0]);
    return order ? order : compare_points(a->ends[1], b->ends[1]);
}

static int compare_members(const void *left, const void *right)
{
    const gait_component_member *a = left, *b = right;
    if (a->component != b->component) return a->component < b->component ? -1 : 1;
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

/* A component is known by its first triangle. */
static uint32_t component_of(gait_component_member *members, uint32_t triangle)
{
    while (members[triangle].component != triangle) {
        triangle = members[triangle].component = members[members[triangle].component].component;
    }
    return triangle;
}

static void join_across(const mesh_edge *edges, size_t count, gait_component_member *members)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_edges(&edges[first], &edges[end]) == 0) end++;
        if (end - first != 2) continue;
        uint32_t a = component_of(members, edges[first].triangle);
        uint32_t b = component_of(members, edges[first + 1].triangle);
        members[a > b ? a : b].component = a > b ? b : a;
    }
}

gait_component_member *gait_draft_components(const gait_draft *draft)
{
    size_t corners = draft->indices.count;
    uint32_t triangles = (uint32_t)(corners / 3);
    mesh_edge *edges = calloc(corners, sizeof *edges);
    gait_component_member *members = edges ? calloc(triangles, sizeof *members) : NULL;
    if (members) {
        for (size_t i = 0; i < corners; i++) {
            gait_vec3 a = draft->points.items[draft->indices.items[i]];
            gait_vec3 b = draft->points.items[draft->indices.items[i % 3 == 2 ? i - 2 : i + 1]];
            bool in_order = compare_points(a, b) < 0;
            edges[i] = (mesh_edge){{in_order ? a : b, in_order ? b : a}, (uint32_t)(i / 3)};
        }
        qsort(edges, corners, sizeof *edges, compare_edges);
        for (uint32_t i = 0; i < triangles; i++) members[i] = (gait_component_member){i, i};
        join_across(edges, corners, members);
        for (uint32_t i = 0; i < triangles; i++) members[i].component = component_of(members, i);
        qsort(members, triangles, sizeof *members, compare_members);
    }
    free(edges);
    return members;
}
