#include "dynamics/manifolds/patch.h"
#include "dynamics/sort.h"

/* Gaps and heights that differ by less than this count as equal. */
static const double FLUSH = 0.001;

/* The cosine of the angle within which two normals are one. */
static const double PARALLEL = 0.99999;

/* How many of the nearest patches are looked at for one that hides another. */
enum { MOST_SUPPORTS = 8 };

static int by_gap(const void *first, const void *second)
{
    const gait_patch *a = first, *b = second;
    double a_gap = a->manifold.points[0].gap, b_gap = b->manifold.points[0].gap;
    if (a_gap != b_gap) return a_gap < b_gap ? -1 : 1;
    if (a->collider != b->collider) return a->collider->order < b->collider->order ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

void gait_patches_keep_nearest(gait_patches *patches, size_t most)
{
    gait_sort(patches->items, patches->count, sizeof(gait_patch), by_gap);
    if (patches->count > most) patches->count = most;
}

/* A body cannot reach what is flush with the surface that it slides on, or beneath it. Such a point
 * is on the rim of the next tile or triangle, and would stop the body dead or make it hop. */
static bool hides(const gait_manifold_point *support, const gait_manifold *manifold)
{
    if (v3_dot(support->normal, manifold->points[0].normal) > 1.0 - 1e-12) return false;
    for (int i = 0; i < manifold->count; i++) {
        /* Behind a rim, such as the foot of a ramp, the piece may rise as it likes. */
        if (!manifold->on_face && manifold->points[i].gap > manifold->points[0].gap + FLUSH)
            continue;
        gait_vec3 offset = v3_sub(manifold->points[i].position, support->position);
        if (v3_dot(offset, support->normal) > FLUSH) return false;
    }
    return true;
}

static void smooth_seam(gait_patches *patches, size_t which, const gait_convex *body)
{
    gait_patch *patch = &patches->items[which];
    for (size_t i = 0; i < patches->count && i < MOST_SUPPORTS; i++) {
        const gait_manifold *support = &patches->items[i].manifold;
        if (i == which || support->count == 0) continue;
        bool is_as_near = support->points[0].gap <= patch->manifold.points[0].gap + 4.0 * FLUSH;
        if (i > which && !(support->on_face && is_as_near)) continue;
        if (!hides(&support->points[0], &patch->manifold)) continue;
        gait_vec3 up_and_back =
            v3_along(support->points[0].normal, patch->manifold.points[0].normal, 0.5);
        gait_manifold_on_face(body, &patch->piece, up_and_back, patch->margin, &patch->manifold);
        /* A triangle has no other face to offer if it is a wall beneath the rim. */
        if (patch->manifold.count > 0 && hides(&support->points[0], &patch->manifold) &&
            v3_dot(support->points[0].normal, patch->manifold.points[0].normal) < 0.9) {
            patch->manifold.count = 0;
        }
        return;
    }
}

static void swap(gait_manifold_point *points, size_t a, size_t b)
{
    gait_manifold_point held = points[a];
    points[a] = points[b];
    points[b] = held;
}

/* Brings to `place` the one among it and those after that lies furthest along `direction`, or
 * furthest from the first if that is zero. */
static void pick(gait_manifold_point *points, size_t count, size_t place, gait_vec3 direction)
{
    bool any_way = v3_equal(direction, GAIT_ZERO);
    double best = -HUGE_VAL;
    for (size_t i = place; i < count; i++) {
        gait_vec3 offset = v3_sub(points[i].position, points[0].position);
        double distance = v3_dot(offset, any_way ? offset : direction);
        if (distance <= best) continue;
        best = distance;
        swap(points, place, i);
    }
}

/* Keeps the four that span the most, and returns how many there are. */
static size_t thin(gait_manifold_point *points, size_t count)
{
    if (count <= 4) return count;
    /* Two that are far apart, then the furthest to each side of the line between them. */
    for (size_t i = 1; i < count; i++) {
        if (points[i].gap < points[0].gap) swap(points, 0, i);
    }
    double least_gap = points[0].gap;
    pick(points, count, 1, GAIT_ZERO);
    if (points[1].gap < least_gap + FLUSH) {
        swap(points, 0, 1);
        pick(points, count, 1, GAIT_ZERO);
    }
    gait_vec3 across = v3_cross(v3_sub(points[1].position, points[0].position), points[0].normal);
    pick(points, count, 2, across);
    pick(points, count, 3, v3_negate(across));
    return 4;
}

static gait_facet *facet_for(const gait_patch *patch, gait_facet *facets, size_t *count)
{
    for (size_t i = 0; i < *count; i++) {
        double agreement = v3_dot(facets[i].points[0].normal, patch->manifold.points[0].normal);
        if (facets[i].collider == patch->collider && agreement > PARALLEL) return &facets[i];
    }
    if (*count == GAIT_MAX_FACETS) return NULL;
    facets[*count].collider = patch->collider;
    facets[*count].count = 0;
    return &facets[(*count)++];
}

size_t gait_patches_reduce(gait_patches *patches, const gait_convex *body,
                           gait_facet facets[GAIT_MAX_FACETS])
{
    size_t count = 0;
    for (size_t i = 0; i < patches->count; i++) {
        smooth_seam(patches, i, body);
        const gait_manifold *manifold = &patches->items[i].manifold;
        gait_facet *facet =
            manifold->count > 0 ? facet_for(&patches->items[i], facets, &count) : NULL;
        if (!facet) continue;
        for (int j = 0; j < manifold->count; j++) {
            facet->points[facet->count++] = manifold->points[j];
        }

        /* Where triangles meet under the body, most of their points add nothing. */
        if (facet->count > (size_t)manifold->count)
            facet->count = thin(facet->points, facet->count);
    }
    return count;
}
