/* Ear clipping, in the plane that the polygon most nearly lies in. */
#include "model/geometry/polygon.h"

#include "base/math/vec3.h"

/* Above zero for a turn to the left. */
static double turn(const gait_polygon_corner *a, const gait_polygon_corner *b,
                   const gait_polygon_corner *c)
{
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static bool coincide(const gait_polygon_corner *a, const gait_polygon_corner *b)
{
    return a->x == b->x && a->y == b->y;
}

/* Lays the points flat, going anticlockwise. */
static void flatten(const gait_vec3 *points, uint32_t count, gait_polygon_corner *ring)
{
    gait_vec3 normal = GAIT_ZERO;
    for (uint32_t i = 2; i < count; i++) {
        normal = v3_add(normal,
                        v3_cross(v3_sub(points[i - 1], points[0]), v3_sub(points[i], points[0])));
    }
    double x = fabs(normal.x), y = fabs(normal.y), z = fabs(normal.z);
    for (uint32_t i = 0; i < count; i++) {
        gait_vec3 p = v3_sub(points[i], points[0]);
        gait_polygon_corner *flat = &ring[i];
        if (x > y && x > z) {
            *flat = (gait_polygon_corner){.x = p.y, .y = normal.x > 0.0 ? p.z : -p.z};
        } else if (y > z) {
            *flat = (gait_polygon_corner){.x = p.z, .y = normal.y > 0.0 ? p.x : -p.x};
        } else {
            *flat = (gait_polygon_corner){.x = p.x, .y = normal.z > 0.0 ? p.y : -p.y};
        }
        flat->before = i > 0 ? i - 1 : count - 1;
        flat->after = i + 1 < count ? i + 1 : 0;
    }
}

static double turn_at(const gait_polygon_corner *ring, uint32_t at)
{
    return turn(&ring[ring[at].before], &ring[at], &ring[ring[at].after]);
}

static bool is_convex(const gait_polygon_corner *ring, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (turn_at(ring, i) <= 0.0) return false;
    }
    return true;
}

static bool is_ear(const gait_polygon_corner *ring, uint32_t at)
{
    const gait_polygon_corner *b = &ring[at], *a = &ring[b->before], *c = &ring[b->after];
    if (coincide(a, b) || coincide(b, c) || coincide(a, c)) return true; /* cuts off nothing */
    if (turn(a, b, c) <= 0.0) return false;
    for (const gait_polygon_corner *p = &ring[c->after]; p != a; p = &ring[p->after]) {
        if (turn(c, a, p) < 0.0 || turn(a, b, p) < 0.0 || turn(b, c, p) < 0.0) continue;
        /* A hole is joined to the outline by two edges with the same ends. */
        if (!coincide(p, a) && !coincide(p, b) && !coincide(p, c)) return false;
    }
    return true;
}

/* A polygon that crosses itself may have no ear; then its flattest corner does least harm. */
static uint32_t choose_corner(const gait_polygon_corner *ring, uint32_t from)
{
    uint32_t flattest = from, at = from;
    do {
        if (ring[at].is_ear) return at;
        if (fabs(turn_at(ring, at)) < fabs(turn_at(ring, flattest))) flattest = at;
        at = ring[at].after;
    } while (at != from);
    return flattest;
}

static void clip_ears(gait_polygon_corner *ring, uint32_t count, uint32_t *out)
{
    for (uint32_t i = 0; i < count; i++) ring[i].is_ear = is_ear(ring, i);
    for (uint32_t left = count, at = 1; left >= 3; left--) {
        at = choose_corner(ring, at);
        uint32_t before = ring[at].before, after = ring[at].after;
        *out++ = before;
        *out++ = at;
        *out++ = after;
        ring[before].after = after;
        ring[after].before = before;
        if (left > 4) {
            ring[before].is_ear = is_ear(ring, before);
            ring[after].is_ear = is_ear(ring, after);
        }
        at = after;
    }
}

bool gait_polygon_triangulate(gait_polygon *polygon)
{
    uint32_t count = (uint32_t)polygon->points.count;
    size_t index_count = 3 * (size_t)(count - 2);
    if (!gait_array_reserve(NULL, &polygon->ring, count) ||
        !gait_array_reserve(NULL, &polygon->triangles, index_count)) {
        return false;
    }
    polygon->triangles.count = index_count;
    uint32_t *out = polygon->triangles.items;
    if (count > 3) {
        flatten(polygon->points.items, count, polygon->ring.items);
        if (!is_convex(polygon->ring.items, count)) {
            clip_ears(polygon->ring.items, count, out);
            return true;
        }
    }
    for (uint32_t i = 2; i < count; i++) {
        *out++ = 0;
        *out++ = i - 1;
        *out++ = i;
    }
    return true;
}

void gait_polygon_free(gait_polygon *polygon)
{
    gait_array_free(NULL, &polygon->points);
    gait_array_free(NULL, &polygon->triangles);
    gait_array_free(NULL, &polygon->ring);
}
