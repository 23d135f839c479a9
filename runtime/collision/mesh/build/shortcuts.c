#include "collision/mesh/build/shortcuts.h"
#include "collision/mesh/search/lanes.h"

/* Keeps the cell of any point within what an integer holds. */
static const double SMALLEST_CELL = 1e-3;

static size_t cells_along(double size, double per_metre)
{
    return (size_t)(size * per_metre) + 1;
}

/* Ways end where the tree is still full. Most are then equally long, which can be predicted. */
static uint32_t choose_depth(size_t node_count)
{
    uint32_t depth = 0;
    for (; node_count >= GAIT_LANES && depth < GAIT_SHORTCUT_DEPTH; node_count /= GAIT_LANES)
        depth++;
    return depth;
}

gait_mesh_shortcuts gait_shortcuts_plan(const gait_mesh_builder *builder, size_t node_count)
{
    uint32_t depth = choose_depth(node_count);
    gait_mesh_shortcuts grid = {.columns = 1, .rows = 1, .count = 1};
    if (depth == 0) return grid;
    const gait_build_box *box = &builder->splits.items[0].box;
    gait_vec3 corner = v3_from_floats(box->min),
              size = v3_sub(v3_negate(v3_from_floats(box->negated_max)), corner);
    /* The cells shrink until there are about half as many of them as of nodes. */
    double side = v3_largest(size);
    while (side >= SMALLEST_CELL) {
        double per_metre = 1.0 / side;
        size_t columns = cells_along(size.x, per_metre), rows = cells_along(size.z, per_metre);
        size_t count = columns * rows * cells_along(size.y, per_metre);
        if (count > node_count / 2) break;
        grid = (gait_mesh_shortcuts){NULL, corner, per_metre, columns, rows, count, depth};
        side *= 0.95;
    }
    return grid;
}

/* The lane of the child that fills most of a cell, or GAIT_LANES if none is near it. */
static unsigned main_child(const gait_mesh_node *node, const float corner[3], float side)
{
    f8 shares = f8_all(1.0f);
    for (int axis = 0; axis < 3; axis++) {
        f8 low = f8_max(f8_load(node->planes[0][axis]), f8_all(corner[axis]));
        f8 high = f8_min(f8_load(node->planes[1][axis]), f8_all(corner[axis] + side));
        /* A little is added, so that a flat box counts. */
        f8 shared = f8_add(f8_mul(f8_sub(high, low), f8_all(1.0f / side)), f8_all(0.1f));
        shares = f8_mul(shares, f8_max(shared, f8_all(0.0f)));
    }
    float share[GAIT_LANES], most = 0.0f;
    f8_store(share, shares);
    unsigned best = GAIT_LANES;
    for (unsigned lane = 0; lane < GAIT_LANES; lane++) {
        best = share[lane] > most ? lane : best;
        most = share[lane] > most ? share[lane] : most;
    }
    return best;
}

static gait_shortcut find_way(const char *tree, gait_vec3 cell_corner, double side, uint32_t depth)
{
    const float corner[3] = {(float)cell_corner.x, (float)cell_corner.y, (float)cell_corner.z};
    gait_shortcut way = {0};
    while (way.depth < depth) {
        const gait_mesh_node *node = gait_node_of(tree, way.end);
        unsigned lane = main_child(node, corner, (float)side);
        if (lane == GAIT_LANES || node->children[lane] & GAIT_REF_LEAF) break;
        way.steps[way.depth++] = way.end + lane;
        way.end = node->children[lane];
    }
    return way;
}

void gait_shortcuts_fill(gait_mesh_shortcuts *grid, gait_shortcut *cells, const char *tree)
{
    grid->cells = cells;
    /* The first is left at the root, for points above or below the grid. */
    cells[0] = (gait_shortcut){0};
    for (size_t i = 1; i < grid->count; i++) {
        size_t x = i % grid->columns, row = i / grid->columns, y = row / grid->rows,
               z = row % grid->rows;
        double side = 1.0 / grid->per_metre;
        cells[i] = find_way(tree, v3_along(grid->corner, v3((double)x, (double)y, (double)z), side),
                            side, grid->depth);
    }
}
