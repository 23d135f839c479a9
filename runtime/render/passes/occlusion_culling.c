#include "render/passes/occlusion_culling.h"

#include "base/memory/bytes.h"
#include <string.h>

/* In pixels. The driver rounds positions, so a centre this close to a triangle may be in it. */
static const float EDGE_MARGIN = 1.0f / 64.0f;

/* In pixels. Floats are too coarse for that margin farther out. */
enum { GUARD_BAND = 8192 };

/* In pixels from the centre of the bottom left one, so that centres are whole numbers. */
typedef struct gait_screen_vertex {
    float x, y;
    float nearness; /* 1 over its depth; 0 if it is too near or far out; below 0 if it is behind */
} screen_vertex;

/* The pixels from `left` and `bottom` up to, and not including, `right` and `top`. */
typedef struct {
    int left, right, bottom, top;
} pixel_box;

/* The pixels whose centres may be in a shape, and a depth that is nearer than all of it. */
typedef struct {
    pixel_box box;
    int16_t nearest;
} screen_bounds;

/* A chunk's triangles are sorted into slices of depth, each about 3% deeper than the last. */
enum { SLICES = 128, DEPTHS_IN_SLICE = 4, NO_TRIANGLE = UINT16_MAX };

typedef struct {
    uint16_t first[SLICES], next[GAIT_CHUNK_TRIANGLES];
} slice_lists;

/* A positive float's top bits are ordered as it is. They round down, by less than 1%. */
static int16_t depth_of(float nearness)
{
    return (int16_t)(gait_float_to_bits(nearness) >> 16);
}

/* The first whole number above a value that is about within the guard band. */
static int pixel_after(float value)
{
    enum { SHIFT = 2 * GUARD_BAND }; /* so that the cast rounds down */
    return (int)(value + SHIFT) - SHIFT + 1;
}

static int within(int value, int limit)
{
    value = value < limit ? value : limit;
    return value > 0 ? value : 0;
}

/* `to_screen` gives a pixel's x and y times the depth, and then the depth. */
static inline screen_vertex project(const gait_occlusion_culler *culler, const vec4 to_screen[3],
                                    float x, float y, float z)
{
    vec4 seen;
    for (int k = 0; k < 4; k++)
        seen[k] = to_screen[0][k] * x + to_screen[1][k] * y + to_screen[2][k] * z;
    float nearness = 1.0f / seen[2];
    screen_vertex vertex = {seen[0] * nearness, seen[1] * nearness, nearness};
    if (!(seen[2] > culler->near && fabsf(vertex.x) < GUARD_BAND && fabsf(vertex.y) < GUARD_BAND))
        vertex.nearness = glm_min(nearness, 0.0f);
    return vertex;
}

/* False if any of the vertices has no place on the screen. */
static inline bool bound(const gait_occlusion_culler *culler, const screen_vertex *vertices,
                         int count, screen_bounds *bounds)
{
    screen_vertex low = vertices[0], high = low;
    for (int i = 1; i < count; i++) {
        screen_vertex v = vertices[i];
        low = (screen_vertex){glm_min(low.x, v.x), glm_min(low.y, v.y),
                              glm_min(low.nearness, v.nearness)};
        high = (screen_vertex){glm_max(high.x, v.x), glm_max(high.y, v.y),
                               glm_max(high.nearness, v.nearness)};
    }
    if (low.nearness <= 0.0f) return false;
    bounds->box = (pixel_box){within(pixel_after(low.x - EDGE_MARGIN), culler->width),
                              within(pixel_after(high.x + EDGE_MARGIN), culler->width),
                              within(pixel_after(low.y - EDGE_MARGIN), culler->height),
                              within(pixel_after(high.y + EDGE_MARGIN), culler->height)};
    bounds->nearest = (int16_t)(depth_of(high.nearness) + 1);
    return true;
}

/* The buffer has a rim of one pixel, which hides everything. */
static int16_t *row_at(const gait_occlusion_culler *culler, int y)
{
    return &culler->depths.items[(y + 1) * (culler->width + 2) + 1];
}

/* It looks one pixel further each way, since an occluder's outline may be out by one. */
static bool is_hidden(const gait_occlusion_culler *culler, screen_bounds bounds)
{
    pixel_box box = bounds.box;
    if (box.left >= box.right || box.bottom >= box.top) return true;
    for (int y = box.top; y >= box.bottom - 1; y--) {
        const int16_t *row = row_at(culler, y);
        int16_t farthest = INT16_MAX;
        for (int x = box.left - 1; x <= box.right; x++)
            farthest = (int16_t)(row[x] < farthest ? row[x] : farthest);
        if (farthest <= bounds.nearest) return false;
    }
    return true;
}

bool gait_occlusion_begin(gait_occlusion_culler *culler, const gait_render_view *view, int width,
                          int height)
{
    size_t size = (size_t)(width + 2) * (size_t)(height + 2);
    if (!gait_array_reserve(NULL, &culler->depths, size)) return false;
    culler->width = width;
    culler->height = height;
    culler->near = (float)view->near;
    culler->indices.count = 0;
    for (int k = 0; k < 3; k++) {
        const float *clip = view->to_clip[k];
        culler->to_screen[k][0] = ((clip[0] + clip[3]) * (float)width - clip[3]) / 2.0f;
        culler->to_screen[k][1] = ((clip[1] + clip[3]) * (float)height - clip[3]) / 2.0f;
        culler->to_screen[k][2] = clip[3];
    }
    for (int y = -1; y <= height; y++) {
        int16_t *row = row_at(culler, y), empty = y < 0 || y == height ? INT16_MAX : 0;
        for (int x = 0; x < width; x++) row[x] = empty;
        row[-1] = row[width] = INT16_MAX;
    }
    return true;
}

bool gait_occlusion_hides(const gait_occlusion_culler *culler, const gait_draw_item *item)
{
    screen_vertex corners[8];
    for (int i = 0; i < 8; i++) {
        vec3 corner;
        for (int k = 0; k < 3; k++)
            corner[k] = item->center[k] + (i >> k & 1 ? item->half[k] : -item->half[k]);
        corners[i] = project(culler, culler->to_screen, corner[0], corner[1], corner[2]);
    }
    screen_bounds bounds;
    return bound(culler, corners, 8, &bounds) && is_hidden(culler, bounds);
}

/* Positive if the corners go anticlockwise. */
static float twice_area(const screen_vertex v[3])
{
    return (v[1].x - v[0].x) * (v[2].y - v[0].y) - (v[2].x - v[0].x) * (v[1].y - v[0].y);
}

/* Goes over the pixels of a triangle, and brings each forward to at least `depth`. False if there
 * are none. */
static bool fill(gait_occlusion_culler *culler, const screen_vertex v[3], pixel_box box,
                 int16_t depth)
{
    /* Each edge bounds the rows on one side. On the other, its margin is too wide to matter. */
    float slopes[3], left_margins[3], right_margins[3], turn = copysignf(1.0f, twice_area(v));
    for (int i = 0; i < 3; i++) {
        screen_vertex from = v[i], to = v[(i + 1) % 3];
        float rise = to.y - from.y + 1e-12f, side = turn * copysignf(1e30f, rise);
        slopes[i] = (to.x - from.x) / rise;
        float margin = EDGE_MARGIN * (1.0f + fabsf(slopes[i]));
        left_margins[i] = glm_max(side, margin);
        right_margins[i] = glm_max(-side, margin);
    }
    bool any = false;
    for (int y = box.bottom; y < box.top; y++) {
        float left = (float)box.left - 0.5f, right = (float)box.right - 0.5f;
        for (int i = 0; i < 3; i++) {
            float x = v[i].x + slopes[i] * ((float)y - v[i].y);
            left = glm_max(left, x - left_margins[i]);
            right = glm_min(right, x + right_margins[i]);
        }
        if (!(left < right)) continue;
        int first = pixel_after(left), end = pixel_after(right);
        int16_t *row = row_at(culler, y);
        for (int x = first; x < end; x++) row[x] = (int16_t)(row[x] > depth ? row[x] : depth);
        any |= first < end;
    }
    return any;
}

/* The camera's place is taken from each vertex first, which keeps floats precise. */
static void project_chunk(gait_occlusion_culler *culler, const gait_draw_item *item,
                          const gait_draw_instance *placement)
{
    versor rotation;
    mat3 turn;
    memcpy(rotation, placement->rotation, sizeof rotation);
    glm_quat_mat3(rotation, turn);
    vec3 camera = {0};
    vec4 to_screen[3] = {0};
    for (int axis = 0; axis < 3; axis++) {
        float scale = placement->scale[axis];
        for (int k = 0; k < 3; k++) {
            camera[axis] -= turn[axis][k] * placement->position[k] / scale;
            glm_vec3_muladds(culler->to_screen[k], turn[axis][k] * scale, to_screen[axis]);
        }
    }
    const gait_draw_vertex *from = &item->mesh->layout.vertices.items[item->chunk->first_vertex];
    for (size_t i = 0; i < item->chunk->vertex_count; i++) {
        const float *p = from[i].position;
        culler->vertices.items[i] = project(culler, (const vec4 *)to_screen, p[0] - camera[0],
                                            p[1] - camera[1], p[2] - camera[2]);
    }
}

static void corners_of(const gait_occlusion_culler *culler, const gait_chunk *chunk,
                       const uint32_t indices[3], screen_vertex corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = culler->vertices.items[indices[i] - chunk->first_vertex];
}

static void sort_by_depth(const gait_occlusion_culler *culler, const gait_draw_item *item,
                          const uint32_t *indices, size_t count, slice_lists *slices)
{
    int farthest = depth_of(3.0f / (item->distance + item->radius));
    memset(slices->first, 0xff, sizeof slices->first);
    for (size_t i = count; i-- > 0;) {
        screen_vertex v[3];
        corners_of(culler, item->chunk, &indices[3 * i], v);
        int depth = depth_of(fabsf(v[0].nearness + v[1].nearness + v[2].nearness));
        int slice = within(SLICES - 1 - (depth - farthest) / DEPTHS_IN_SLICE, SLICES - 1);
        slices->next[i] = slices->first[slice];
        slices->first[slice] = (uint16_t)i;
    }
}

/* False if the triangle cannot show. It occludes as if all of it were at its farthest corner. */
static bool add_triangle(gait_occlusion_culler *culler, const gait_chunk *chunk,
                         const uint32_t indices[3])
{
    screen_vertex v[3];
    screen_bounds bounds;
    corners_of(culler, chunk, indices, v);
    if (!bound(culler, v, 3, &bounds))
        return v[0].nearness >= 0.0f || v[1].nearness >= 0.0f || v[2].nearness >= 0.0f;
    if (is_hidden(culler, bounds)) return false;
    bool has_holes = chunk->blended || chunk->alpha_cutoff > 0.0f;
    bool faces_away = (chunk->closed || chunk->single_sided) && twice_area(v) <= 0.0f;
    float farthest = glm_min(glm_min(v[0].nearness, v[1].nearness), v[2].nearness);
    bool hides = !has_holes && !faces_away;
    return fill(culler, v, bounds.box, depth_of(hides ? farthest : 0.0f));
}

bool gait_occlusion_add(gait_occlusion_culler *culler, const gait_draw_item *item,
                        const gait_draw_instance *placement, gait_lod lod)
{
    if (!gait_array_reserve(NULL, &culler->vertices, item->chunk->vertex_count) ||
        !gait_array_reserve(NULL, &culler->indices, culler->indices.count + lod.index_count)) {
        return false;
    }
    const uint32_t *indices = &item->mesh->layout.indices.items[lod.first_index];
    slice_lists slices;
    project_chunk(culler, item, placement);
    sort_by_depth(culler, item, indices, lod.index_count / 3, &slices);
    for (size_t slice = 0; slice < SLICES; slice++) {
        for (size_t i = slices.first[slice]; i != NO_TRIANGLE; i = slices.next[i]) {
            if (!add_triangle(culler, item->chunk, &indices[3 * i])) continue;
            memcpy(&culler->indices.items[culler->indices.count], &indices[3 * i],
                   3 * sizeof *indices);
            culler->indices.count += 3;
        }
    }
    return true;
}

void gait_occlusion_free(gait_occlusion_culler *culler)
{
    gait_array_free(NULL, &culler->depths);
    gait_array_free(NULL, &culler->indices);
    gait_array_free(NULL, &culler->vertices);
}
