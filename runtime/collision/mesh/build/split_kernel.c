#include "collision/mesh/build/split.h"
#include "collision/simd/simd.h"

/* Past CAREFUL_DEPTH, ranges are simply halved, so that no tree is deeper than GAIT_MESH_MAX_DEPTH.
 */
enum { BINS = 16, CAREFUL_DEPTH = GAIT_MESH_MAX_DEPTH - 25 };

typedef struct {
    gait_build_box box;
    gait_build_box centers; /* the bounds of the triangles' centres, doubled */
    uint32_t first, count;
} triangle_range;

typedef struct {
    float start[3], scale[3];
    int count;
} binning;

typedef struct {
    int axis, bin; /* bins before this one go left; 0 if there is no way to split */
    float cost;
} bin_cut;

/* Twice the centre, as a box of no size. */
GAIT_INLINE f8 center_of(f8 box)
{
    return f8_sub(box, f8_swap(box, 4));
}

static triangle_range measure(const gait_build_box *triangles, uint32_t first, uint32_t count)
{
    f8 box = f8_all(INFINITY), centers = box;
    for (uint32_t i = first; i < first + count; i++) {
        f8 triangle = f8_load(triangles[i].lanes);
        box = f8_min(box, triangle);
        centers = f8_min(centers, center_of(triangle));
    }
    triangle_range measured = {.first = first, .count = count};
    f8_store(measured.box.lanes, box);
    f8_store(measured.centers.lanes, centers);
    return measured;
}

static binning plan_bins(const triangle_range *whole)
{
    binning plan = {.count = whole->count < 4 * BINS ? BINS / 2 : BINS};
    for (int axis = 0; axis < 3; axis++) {
        float width = -whole->centers.negated_max[axis] - whole->centers.min[axis];
        plan.start[axis] = whole->centers.min[axis];
        plan.scale[axis] = width > 1e-20f ? (float)plan.count * 0.999f / width : 0.0f;
    }
    return plan;
}

GAIT_INLINE int bin_of(const binning *plan, const gait_build_box *triangle, int axis)
{
    float center = triangle->min[axis] - triangle->negated_max[axis];
    return (int)((center - plan->start[axis]) * plan->scale[axis]);
}

/* A leaf costs the same however full it is. */
GAIT_INLINE float cost_of(f8 box, uint32_t count)
{
    gait_build_box stored;
    f8_store(stored.lanes, box);
    uint32_t leaves = (count + GAIT_LANES - 1) / GAIT_LANES;
    return gait_build_box_area(&stored) * (float)leaves;
}

static void try_axis(const f8 *boxes, const uint32_t *counts, int bins, int axis, uint32_t total,
                     bin_cut *best)
{
    float right_costs[BINS];
    f8 box = f8_all(INFINITY);
    uint32_t count = 0;
    for (int bin = bins - 1; bin > 0; bin--) {
        box = f8_min(box, boxes[bin]);
        count += counts[bin];
        right_costs[bin] = cost_of(box, count);
    }
    box = f8_all(INFINITY);
    count = 0;
    for (int bin = 1; bin < bins; bin++) {
        box = f8_min(box, boxes[bin - 1]);
        count += counts[bin - 1];
        float cost = cost_of(box, count) + right_costs[bin];
        if (count > 0 && count < total && cost < best->cost) *best = (bin_cut){axis, bin, cost};
    }
}

static bin_cut find_cut(const gait_build_box *triangles, uint32_t count, const binning *plan)
{
    f8 boxes[3][BINS];
    uint32_t counts[3][BINS] = {{0}};
    for (int axis = 0; axis < 3; axis++) {
        for (int bin = 0; bin < BINS; bin++) boxes[axis][bin] = f8_all(INFINITY);
    }
    for (uint32_t i = 0; i < count; i++) {
        f8 triangle = f8_load(triangles[i].lanes);
        for (int axis = 0; axis < 3; axis++) {
            int bin = bin_of(plan, &triangles[i], axis);
            boxes[axis][bin] = f8_min(boxes[axis][bin], triangle);
            counts[axis][bin]++;
        }
    }
    bin_cut best = {.cost = INFINITY};
    for (int axis = 0; axis < 3; axis++) {
        try_axis(boxes[axis], counts[axis], plan->count, axis, count, &best);
    }
    return best;
}

/* Returns how many went left. It swaps every time, as a branch here could not be predicted. */
static uint32_t partition(gait_build_box *triangles, uint32_t count, binning plan, bin_cut at)
{
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool goes_left = bin_of(&plan, &triangles[i], at.axis) < at.bin;
        f8 triangle = f8_load(triangles[i].lanes);
        f8_store(triangles[i].lanes, f8_load(triangles[left].lanes));
        f8_store(triangles[left].lanes, triangle);
        left += goes_left;
    }
    return left;
}

static uint32_t divide(gait_build_box *triangles, const triangle_range *whole, int depth)
{
    if (depth < CAREFUL_DEPTH) {
        binning plan = plan_bins(whole);
        bin_cut best = find_cut(triangles, whole->count, &plan);
        if (best.bin > 0) return partition(triangles, whole->count, plan, best);
    }
    return (whole->count / 2 + GAIT_LANES - 1) / GAIT_LANES * GAIT_LANES;
}

static bool split(gait_mesh_builder *builder, uint32_t at, uint32_t first, uint32_t count,
                  int depth)
{
    triangle_range whole = measure(builder->triangles, first, count);
    if (count <= GAIT_LANES) {
        builder->splits.items[at] = (gait_split){whole.box, first, count};
        return true;
    }
    uint32_t children = (uint32_t)builder->splits.count;
    if (!gait_array_reserve(&builder->desc->allocator, &builder->splits, children + 2))
        return false;
    builder->splits.count += 2;
    builder->splits.items[at] = (gait_split){whole.box, children, 0};
    uint32_t left = divide(builder->triangles + first, &whole, depth);
    return split(builder, children, first, left, depth + 1) &&
           split(builder, children + 1, first + left, count - left, depth + 1);
}

bool GAIT_KERNEL(gait_mesh_split)(gait_mesh_builder *builder)
{
    if (builder->triangle_count == 0) return true;
    size_t likely = builder->triangle_count / 3 + 1;
    if (!gait_array_reserve(&builder->desc->allocator, &builder->splits, likely)) return false;
    builder->splits.count = 1;
    return split(builder, 0, 0, builder->triangle_count, 0);
}
