#include "judge.h"

#include "base/math/vec3.h"
#include "base/memory/array.h"
#include "engine.h"
#include "harness.h"
#include <stdlib.h>

static const double CELL = 2.0;

typedef GAIT_ARRAY(uint32_t) triangle_list;

/* A grid seen from above. Each cell lists the triangles that a character in it could touch. */
struct bench_judge {
    const bench_town *town;
    size_t side;
    triangle_list *cells;
};

typedef struct {
    gait_vec3 corners[3], low, high;
} triangle;

static triangle triangle_at(const bench_town *town, size_t index)
{
    triangle made;
    for (size_t i = 0; i < 3; i++) {
        made.corners[i] = v3_from_floats(town->vertices + 3 * (size_t)town->indices[3 * index + i]);
    }
    made.low = v3_min(v3_min(made.corners[0], made.corners[1]), made.corners[2]);
    made.high = v3_max(v3_max(made.corners[0], made.corners[1]), made.corners[2]);
    return made;
}

static size_t cell_of(const bench_judge *judge, double coordinate)
{
    return (size_t)gait_clamp((coordinate + judge->town->half_side) / CELL, 0.0,
                              (double)judge->side - 1.0);
}

static const triangle_list *near(const bench_judge *judge, gait_vec3 point)
{
    return &judge->cells[cell_of(judge, point.x) * judge->side + cell_of(judge, point.z)];
}

bench_judge *bench_judge_create(const bench_town *town)
{
    bench_judge *judge = bench_allocate(1, sizeof *judge);
    judge->town = town;
    judge->side = (size_t)(2.0 * town->half_side / CELL) + 1;
    judge->cells = bench_allocate(judge->side * judge->side, sizeof *judge->cells);
    for (uint32_t index = 0; index < town->triangle_count; index++) {
        triangle t = triangle_at(town, index);
        size_t last_x = cell_of(judge, t.high.x + BENCH_RADIUS),
               last_z = cell_of(judge, t.high.z + BENCH_RADIUS);
        for (size_t x = cell_of(judge, t.low.x - BENCH_RADIUS); x <= last_x; x++) {
            for (size_t z = cell_of(judge, t.low.z - BENCH_RADIUS); z <= last_z; z++) {
                if (!gait_array_push(NULL, &judge->cells[x * judge->side + z], index))
                    bench_abandon("out of memory");
            }
        }
    }
    return judge;
}

void bench_judge_free(bench_judge *judge)
{
    for (size_t i = 0; i < judge->side * judge->side; i++) gait_array_free(NULL, &judge->cells[i]);
    free(judge->cells);
    free(judge);
}

static double between_segments(gait_vec3 p, gait_vec3 q, gait_vec3 a, gait_vec3 b)
{
    gait_vec3 u = v3_sub(q, p), v = v3_sub(b, a), w = v3_sub(p, a);
    double uu = v3_dot(u, u), uv = v3_dot(u, v), vv = v3_dot(v, v), uw = v3_dot(u, w),
           vw = v3_dot(v, w);
    double skew = uu * vv - uv * uv;
    double s = skew > 1e-18 ? gait_clamp((uv * vw - vv * uw) / skew, 0.0, 1.0) : 0.0;
    double t = vv > 0.0 ? gait_clamp((uv * s + vw) / vv, 0.0, 1.0) : 0.0;
    s = gait_clamp((uv * t - uw) / uu, 0.0, 1.0);
    return v3_distance(v3_along(p, u, s), v3_along(a, v, t));
}

/* True if the point, seen along `along`, is within the triangle. */
static bool is_over(const triangle *t, gait_vec3 point, gait_vec3 along)
{
    for (size_t i = 0; i < 3; i++) {
        gait_vec3 edge = v3_sub(t->corners[(i + 1) % 3], t->corners[i]);
        if (v3_dot(v3_cross(edge, v3_sub(point, t->corners[i])), along) < 0.0) return false;
    }
    return true;
}

static gait_vec3 normal_of(const triangle *t)
{
    return v3_normalized(
        v3_cross(v3_sub(t->corners[1], t->corners[0]), v3_sub(t->corners[2], t->corners[0])));
}

static double segment_distance(const triangle *t, gait_vec3 p, gait_vec3 q)
{
    double nearest = HUGE_VAL;
    for (size_t i = 0; i < 3; i++)
        nearest = gait_min(nearest, between_segments(p, q, t->corners[i], t->corners[(i + 1) % 3]));
    gait_vec3 normal = normal_of(t);
    if (v3_equal(normal, GAIT_ZERO)) return nearest;

    double p_above = v3_dot(v3_sub(p, t->corners[0]), normal),
           q_above = v3_dot(v3_sub(q, t->corners[0]), normal);
    if (p_above * q_above < 0.0 && is_over(t, v3_lerp(p, q, p_above / (p_above - q_above)), normal))
        return 0.0;
    if (is_over(t, p, normal)) nearest = gait_min(nearest, fabs(p_above));
    if (is_over(t, q, normal)) nearest = gait_min(nearest, fabs(q_above));
    return nearest;
}

double bench_judge_depth(const bench_judge *judge, gait_vec3 feet)
{
    gait_vec3 low = v3_along(feet, GAIT_UP, BENCH_RADIUS),
              high = v3_along(feet, GAIT_UP, BENCH_HEIGHT - BENCH_RADIUS);
    const triangle_list *list = near(judge, feet);
    double nearest = BENCH_RADIUS;
    for (size_t i = 0; i < list->count; i++) {
        triangle t = triangle_at(judge->town, list->items[i]);
        gait_vec3 apart = v3_max(v3_max(v3_sub(t.low, high), v3_sub(low, t.high)), GAIT_ZERO);
        if (v3_length(apart) < nearest)
            nearest = gait_min(nearest, segment_distance(&t, low, high));
    }
    return BENCH_RADIUS - nearest;
}

/* How far a box about zero would have to go along `axis` to leave the corners. */
static double overlap_along(gait_vec3 axis, const gait_vec3 corners[3])
{
    double length = v3_length(axis);
    if (length < 1e-12) return HUGE_VAL;
    double reach = BENCH_RADIUS * (fabs(axis.x) + fabs(axis.z)) + BENCH_HEIGHT / 2.0 * fabs(axis.y);
    double a = v3_dot(axis, corners[0]), b = v3_dot(axis, corners[1]), c = v3_dot(axis, corners[2]);
    return (reach + gait_min(gait_max(a, gait_max(b, c)), -gait_min(a, gait_min(b, c)))) / length;
}

double bench_judge_box_depth(const bench_judge *judge, gait_vec3 feet)
{
    static const gait_vec3 AXES[3] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    gait_vec3 center = v3_along(feet, GAIT_UP, BENCH_HEIGHT / 2.0);
    const triangle_list *list = near(judge, feet);
    double deepest = 0.0;
    for (size_t i = 0; i < list->count; i++) {
        triangle t = triangle_at(judge->town, list->items[i]);
        for (size_t j = 0; j < 3; j++) t.corners[j] = v3_sub(t.corners[j], center);
        double least = HUGE_VAL;
        for (size_t j = 0; j < 3; j++) least = gait_min(least, overlap_along(AXES[j], t.corners));
        for (size_t j = 0; j < 9 && least > deepest; j++) {
            gait_vec3 edge = v3_sub(t.corners[(j + 1) % 3], t.corners[j % 3]);
            least = gait_min(least, overlap_along(v3_cross(edge, AXES[j / 3]), t.corners));
        }
        if (least > deepest)
            deepest = gait_max(deepest, gait_min(least, overlap_along(normal_of(&t), t.corners)));
    }
    return deepest;
}

bool bench_judge_buried(const bench_judge *judge, gait_vec3 feet)
{
    /* A hair off, so that the line up does not run along an edge and count both its faces. */
    gait_vec3 center = v3_add(feet, v3(1.3e-7, BENCH_HEIGHT / 2.0, 2.9e-7));
    const triangle_list *list = near(judge, feet);
    int ways_out = 0;
    for (size_t i = 0; i < list->count; i++) {
        triangle t = triangle_at(judge->town, list->items[i]);
        if (t.high.y < center.y) continue;
        gait_vec3 normal = normal_of(&t);
        bool is_above = v3_dot(v3_sub(t.corners[0], center), normal) * normal.y > 0.0;
        if (is_above && is_over(&t, center, v3(0.0, normal.y, 0.0)))
            ways_out += normal.y > 0.0 ? 1 : -1;
    }
    return ways_out > 0;
}

bool bench_judge_crosses(const bench_judge *judge, gait_vec3 from, gait_vec3 to)
{
    /* In pieces no longer than a cell's list reaches. */
    int pieces = (int)(v3_distance(from, to) / BENCH_RADIUS) + 1;
    for (int piece = 0; piece < pieces && !v3_equal(from, to); piece++) {
        gait_vec3 p = v3_lerp(from, to, (double)piece / pieces),
                  q = v3_lerp(from, to, (piece + 1.0) / pieces);
        const triangle_list *list = near(judge, p);
        for (size_t i = 0; i < list->count; i++) {
            triangle t = triangle_at(judge->town, list->items[i]);
            bool is_level_with = t.low.y <= gait_max(p.y, q.y) && t.high.y >= gait_min(p.y, q.y);
            if (is_level_with && segment_distance(&t, p, q) == 0.0) return true;
        }
    }
    return false;
}
