/* Quickhull. Points are rounded to a grid on which the side of a plane is decided exactly, so no
 * input, however flat or repeated, can tangle the faces. */
#include "model/geometry/hull.h"

#include "base/math/vec3.h"
#include <stdlib.h>

enum { NONE = -1 };

/* A determinant of differences on this grid fits in 63 bits. */
static const double GRID_STEPS = 1 << 20;

/* In steps. A point on an edge is rounded off it, and must not become the tip of a sliver. */
static const double TOLERANCE = 2.5;

typedef struct {
    int64_t x, y, z;
} grid_point;

typedef struct {
    grid_point at;
    int32_t next;     /* outside the same face */
    int32_t new_face; /* whose first corner it is, while a cone is joined up */
    int32_t vertex;   /* in the draft */
} hull_point;

typedef struct {
    int32_t corners[3];
    int32_t across[3]; /* the face beyond the edge from each corner to the next */
    grid_point normal;
    int32_t outside; /* the first of the points that it has yet to take in */
    bool gone;
} hull_face;

typedef struct {
    hull_point *points;
    int32_t count;
    GAIT_ARRAY(hull_face) faces;
    GAIT_ARRAY(int32_t) seen;
} quickhull;

static grid_point difference(grid_point a, grid_point b)
{
    return (grid_point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static grid_point cross(grid_point a, grid_point b)
{
    return (grid_point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double length(grid_point v)
{
    return v3_length(v3((double)v.x, (double)v.y, (double)v.z));
}

static hull_face face_of(const quickhull *h, int32_t a, int32_t b, int32_t c)
{
    grid_point base = h->points[a].at;
    grid_point normal = cross(difference(h->points[b].at, base), difference(h->points[c].at, base));
    return (hull_face){.corners = {a, b, c}, .normal = normal, .outside = NONE};
}

static int64_t volume_above(const quickhull *h, const hull_face *f, int32_t p)
{
    grid_point offset = difference(h->points[p].at, h->points[f->corners[0]].at);
    return f->normal.x * offset.x + f->normal.y * offset.y + f->normal.z * offset.z;
}

static double height_above(const quickhull *h, const hull_face *f, int32_t p)
{
    int64_t volume = volume_above(h, f, p);
    return volume == 0 ? 0.0 : (double)volume / length(f->normal);
}

/* Among points about equally far out, this favours a corner over the middle of a side. */
static double score(const quickhull *h, double height, int32_t p)
{
    return height > TOLERANCE ? height + 0.01 * length(h->points[p].at) : 0.0;
}

/* How far `p` is from the point, line or plane through the first corners. */
static double distance_from_start(const quickhull *h, const int32_t *corners, int known, int32_t p)
{
    if (known == 0) return length(h->points[p].at);
    grid_point base = h->points[corners[0]].at, offset = difference(h->points[p].at, base);
    if (known == 1) return length(offset);
    grid_point side = difference(h->points[corners[1]].at, base);
    if (known == 2) return length(cross(side, offset)) / length(side);
    hull_face f = face_of(h, corners[0], corners[1], corners[2]);
    return fabs(height_above(h, &f, p));
}

static bool find_tetrahedron(const quickhull *h, int32_t corners[4])
{
    for (int known = 0; known < 4; known++) {
        double best = 0.0;
        for (int32_t p = 0; p < h->count; p++) {
            double merit = score(h, distance_from_start(h, corners, known, p), p);
            if (merit <= best) continue;
            best = merit;
            corners[known] = p;
        }
        if (best == 0.0) return false;
    }
    return true;
}

/* Gives the point to the first face from `from` on that it is outside, if there is one. */
static void assign(quickhull *h, int32_t p, size_t from)
{
    for (size_t i = from; i < h->faces.count; i++) {
        hull_face *f = &h->faces.items[i];
        if (height_above(h, f, p) <= TOLERANCE) continue;
        h->points[p].next = f->outside;
        f->outside = p;
        return;
    }
}

/* Removes the faces that `tip` sees, listing them in `seen`. */
static bool remove_seen(quickhull *h, int32_t first, int32_t tip)
{
    h->seen.count = 0;
    h->faces.items[first].gone = true;
    if (!gait_array_push(NULL, &h->seen, first)) return false;
    for (size_t i = 0; i < h->seen.count; i++) {
        for (int k = 0; k < 3; k++) {
            int32_t index = h->faces.items[h->seen.items[i]].across[k];
            hull_face *neighbour = &h->faces.items[index];
            if (neighbour->gone || volume_above(h, neighbour, tip) <= 0) continue;
            neighbour->gone = true;
            if (!gait_array_push(NULL, &h->seen, index)) return false;
        }
    }
    return true;
}

/* Closes the hole that the seen faces left with a cone of new ones. */
static bool add_cone(quickhull *h, int32_t tip)
{
    size_t first_new = h->faces.count;
    for (size_t i = 0; i < h->seen.count; i++) {
        hull_face old = h->faces.items[h->seen.items[i]];
        for (int k = 0; k < 3; k++) {
            hull_face *rim = &h->faces.items[old.across[k]];
            if (rim->gone) continue;
            int32_t a = old.corners[k], b = old.corners[(k + 1) % 3];
            int32_t index = h->points[a].new_face = (int32_t)h->faces.count;
            for (int j = 0; j < 3; j++) {
                if (rim->corners[j] == b) rim->across[j] = index;
            }
            hull_face side = face_of(h, a, b, tip);
            side.across[0] = old.across[k];
            if (!gait_array_push(NULL, &h->faces, side)) return false;
        }
    }
    for (size_t i = first_new; i < h->faces.count; i++) {
        hull_face *side = &h->faces.items[i];
        side->across[1] = h->points[side->corners[1]].new_face;
        h->faces.items[side->across[1]].across[2] = (int32_t)i;
    }
    return true;
}

static bool grow_past(quickhull *h, int32_t index)
{
    const hull_face *f = &h->faces.items[index];
    int32_t tip = f->outside;
    double best = 0.0;
    for (int32_t p = f->outside; p != NONE; p = h->points[p].next) {
        double merit = score(h, height_above(h, f, p), p);
        if (merit <= best) continue;
        best = merit;
        tip = p;
    }
    size_t first_new = h->faces.count;
    if (!remove_seen(h, index, tip) || !add_cone(h, tip)) return false;
    for (size_t i = 0; i < h->seen.count; i++) {
        for (int32_t p = h->faces.items[h->seen.items[i]].outside, next; p != NONE; p = next) {
            next = h->points[p].next;
            assign(h, p, first_new);
        }
    }
    return true;
}

static bool wrap(quickhull *h, const int32_t corners[4])
{
    /* Two faces back to back are a closed hull, which the fourth corner then opens out. */
    hull_face front = face_of(h, corners[0], corners[1], corners[2]);
    hull_face back = face_of(h, corners[2], corners[1], corners[0]);
    for (int k = 0; k < 3; k++) front.across[k] = 1;
    if (!gait_array_push(NULL, &h->faces, front) || !gait_array_push(NULL, &h->faces, back) ||
        !remove_seen(h, volume_above(h, &front, corners[3]) > 0 ? 0 : 1, corners[3]) ||
        !add_cone(h, corners[3])) {
        return false;
    }
    size_t first = h->faces.items[0].gone ? 1 : 0;
    for (int32_t p = 0; p < h->count; p++) {
        assign(h, p, height_above(h, &h->faces.items[first], p) > TOLERANCE ? first : 2);
    }
    for (size_t i = 0; i < h->faces.count; i++) {
        const hull_face *f = &h->faces.items[i];
        if (!f->gone && f->outside != NONE && !grow_past(h, (int32_t)i)) return false;
    }
    return true;
}

/* Each axis has its own scale, so a wide thin slab is as well resolved as a cube. An axis far
 * thinner than that is only rounding, and is not blown up. */
static void snap_to_grid(quickhull *h, const gait_vec3 *points)
{
    gait_vec3 min = points[0], max = points[0];
    for (int32_t p = 1; p < h->count; p++) {
        min = v3_min(min, points[p]);
        max = v3_max(max, points[p]);
    }
    double least = gait_max(v3_distance(min, max) * 0.01, 1e-3);
    gait_vec3 middle = v3_lerp(min, max, 0.5);
    gait_vec3 size = v3_max(v3_sub(max, min), v3(least, least, least));
    for (int32_t p = 0; p < h->count; p++) {
        gait_vec3 v = v3_scale(v3_sub(points[p], middle), GRID_STEPS);
        grid_point at = {llround(v.x / size.x), llround(v.y / size.y), llround(v.z / size.z)};
        h->points[p] = (hull_point){.at = at, .vertex = NONE};
    }
}

static void emit(quickhull *h, const gait_vec3 *points, gait_draft *draft, int32_t material)
{
    for (size_t i = 0; i < h->faces.count; i++) {
        const hull_face *f = &h->faces.items[i];
        if (f->gone) continue;
        uint32_t corners[3];
        for (int k = 0; k < 3; k++) {
            hull_point *p = &h->points[f->corners[k]];
            if (p->vertex == NONE) {
                gait_vertex vertex = {.position = points[f->corners[k]]};
                p->vertex = (int32_t)gait_draft_add_vertex(draft, &vertex);
            }
            corners[k] = (uint32_t)p->vertex;
        }
        gait_draft_add_triangle(draft, corners, material);
    }
}

bool gait_draft_add_hull(gait_draft *draft, const gait_vec3 *points, size_t count, int32_t material)
{
    if (count < 4) return false;
    quickhull h = {.points = calloc(count, sizeof(hull_point)), .count = (int32_t)count};
    if (!h.points) return draft->failed = true;

    snap_to_grid(&h, points);
    int32_t corners[4] = {0};
    bool has_volume = find_tetrahedron(&h, corners);
    if (has_volume && wrap(&h, corners)) {
        emit(&h, points, draft, material);
    } else {
        draft->failed |= has_volume;
    }
    free(h.points);
    gait_array_free(NULL, &h.faces);
    gait_array_free(NULL, &h.seen);
    return has_volume;
}
