#include "collision/mesh/build/grid.h"
#include "collision/mesh/search/lanes.h"

static const double SMALLEST_CELL = 1e-3; /* metres */

/* How far round its cell an entry node reaches, as a part of the cell's side. With more, more
 * searches can use the entry nodes, but those lead less far down the tree. */
static const double REACH = 0.25;

/* Paths end where the tree is still full. Most are then equally long, which can be predicted. */
static uint32_t choose_depth(size_t node_count)
{
    uint32_t depth = 0;
    for (; node_count >= GAIT_LANES && depth < GAIT_MAX_PATH_DEPTH; node_count /= GAIT_LANES)
        depth++;
    return depth;
}

static gait_vec3 count_cells(gait_vec3 size, double side)
{
    return v3_max(v3(floor(size.x / side), floor(size.y / side), floor(size.z / side)),
                  v3(1, 1, 1));
}

gait_mesh_grid gait_grid_plan(const gait_mesh_builder *builder, size_t node_count)
{
    uint32_t depth = choose_depth(node_count);
    if (depth == 0) return (gait_mesh_grid){.reach = -1.0, .count = 1};
    const gait_build_box *box = &builder->splits.items[0].box;
    gait_vec3 corner = v3_from_floats(box->min);
    gait_vec3 size = v3_max(v3_sub(v3_negate(v3_from_floats(box->negated_max)), corner),
                            v3(SMALLEST_CELL, SMALLEST_CELL, SMALLEST_CELL));
    /* The cells shrink until there are about half as many of them as of nodes. */
    double side = v3_largest(size);
    while (side > SMALLEST_CELL) {
        gait_vec3 more = count_cells(size, 0.95 * side);
        if (more.x * more.y * more.z > 0.5 * (double)node_count) break;
        side *= 0.95;
    }
    gait_vec3 cells = count_cells(size, side);
    int64_t x = (int64_t)cells.x, y = (int64_t)cells.y, z = (int64_t)cells.z;
    return (gait_mesh_grid){
        .reach = REACH * side,
        .corner = v3_add(corner, builder->origin),
        .cells_per_metre = {cells.x / size.x, cells.y / size.y, cells.z / size.z},
        .last = {x - 1, y - 1, z - 1},
        .stride = {1, x * z, x},
        .count = (size_t)(x * y * z),
        .depth = depth};
}

static size_t count_entries(const gait_mesh_grid *grid)
{
    return grid->reach < 0.0 ? 0 : grid->count;
}

size_t gait_grid_bytes(const gait_mesh_grid *grid)
{
    return count_entries(grid) * sizeof(gait_mesh_node) + grid->count * sizeof(gait_mesh_path);
}

/* ---- Paths ---- */

/* The lane of the child that fills most of a cell, or GAIT_LANES if none is near it. */
static unsigned main_child(const gait_mesh_node *node, gait_bounds cell)
{
    f8 shares = f8_all(1.0f), min = f8_from(cell.min), max = f8_from(cell.max);
    f8 scale = f8_from(v3_sub(cell.max, cell.min));
    for (int axis = 0; axis < 3; axis++) {
        f8 low = f8_max(f8_load(node->planes[axis][0]), f8_spread(min, axis));
        f8 high = f8_min(f8_load(node->planes[axis][1]), f8_spread(max, axis));
        /* A little is added, so that a flat box counts. */
        f8 shared = f8_add(f8_div(f8_sub(high, low), f8_spread(scale, axis)), f8_all(0.1f));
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

static gait_mesh_path find_path(const char *tree, gait_bounds cell, uint32_t depth)
{
    gait_mesh_path path = {0};
    while (path.depth < depth) {
        const gait_mesh_node *node = gait_node_of(tree, path.end);
        unsigned lane = main_child(node, cell);
        if (lane == GAIT_LANES || node->children[lane] & GAIT_REF_LEAF) break;
        path.steps[path.depth++] = path.end + lane;
        path.end = node->children[lane];
    }
    return path;
}

/* ---- Entry nodes ---- */

/* A child of some node, which touches the region. */
typedef struct {
    const gait_mesh_node *parent;
    unsigned lane;
    unsigned touching; /* the lanes of its own children that do */
    unsigned size;     /* how many those are; too many for any node, if it is a leaf */
    float area;
} subtree;

/* Subtrees that hold every triangle in a region. */
typedef struct {
    v8 min, max;
    const char *tree;
    unsigned count;
    subtree parts[GAIT_LANES];
} tree_cut;

static void add_children(tree_cut *cut, const gait_mesh_node *node, unsigned lanes)
{
    while (lanes) {
        unsigned lane = gait_take_lane(&lanes);
        subtree *part = &cut->parts[cut->count++];
        *part = (subtree){node, lane, .size = GAIT_LANES + 1};
        if (node->children[lane] & GAIT_REF_LEAF) continue;
        const gait_mesh_node *child = gait_node_of(cut->tree, node->children[lane]);
        part->touching = gait_touching_children(child, cut->min, cut->max);
        part->size = (unsigned)__builtin_popcount(part->touching);
        float x = node->planes[0][1][lane] - node->planes[0][0][lane];
        float y = node->planes[1][1][lane] - node->planes[1][0][lane];
        float z = node->planes[2][1][lane] - node->planes[2][0][lane];
        part->area = x * y + y * z + z * x;
    }
}

/* Puts the largest subtree's children in its place, of those whose children would fit. */
static bool open_largest(tree_cut *cut)
{
    subtree *largest = NULL;
    for (subtree *part = cut->parts; part < cut->parts + cut->count; part++) {
        bool fits = cut->count - 1 + part->size <= GAIT_LANES;
        if (fits && (!largest || part->area > largest->area)) largest = part;
    }
    if (!largest) return false;
    subtree opened = *largest;
    *largest = cut->parts[--cut->count];
    add_children(cut, gait_node_of(cut->tree, opened.parent->children[opened.lane]),
                 opened.touching);
    return true;
}

/* Starts from the root, and opens subtrees for as long as all that touch the region fit in a node.
 */
static void write_entry(const char *tree, gait_bounds region, gait_mesh_node *entry)
{
    tree_cut cut = {v8_from(region.min), v8_from(region.max), tree, .count = 0};
    const gait_mesh_node *root = gait_node_of(tree, 0);
    add_children(&cut, root, gait_touching_children(root, cut.min, cut.max));
    while (open_largest(&cut)) continue;
    for (unsigned lane = 0; lane < GAIT_LANES; lane++) {
        const gait_mesh_node *from = lane < cut.count ? cut.parts[lane].parent : NULL;
        unsigned its = from ? cut.parts[lane].lane : 0;
        for (int axis = 0; axis < 3; axis++) {
            entry->planes[axis][0][lane] = from ? from->planes[axis][0][its] : INFINITY;
            entry->planes[axis][1][lane] = from ? from->planes[axis][1][its] : -INFINITY;
        }
        entry->children[lane] = from ? from->children[its] : 0;
    }
}

/* Measured from the mesh's origin. */
static gait_bounds cell_bounds(const gait_mesh_grid *grid, gait_vec3 origin, size_t cell)
{
    double at[3];
    for (int axis = 0; axis < 3; axis++)
        at[axis] = (double)((int64_t)cell / grid->stride[axis] % (grid->last[axis] + 1));
    gait_vec3 scale = grid->cells_per_metre, size = v3(1.0 / scale.x, 1.0 / scale.y, 1.0 / scale.z);
    gait_vec3 min =
        v3_add(v3_sub(grid->corner, origin), v3(at[0] * size.x, at[1] * size.y, at[2] * size.z));
    return (gait_bounds){min, v3_add(min, size)};
}

void gait_grid_fill(gait_mesh_grid *grid, void *memory, const char *tree, gait_vec3 origin)
{
    gait_mesh_node *entries = memory;
    gait_mesh_path *paths = (void *)(entries + count_entries(grid));
    grid->entries = entries;
    grid->paths = paths;
    paths[0] = (gait_mesh_path){0};
    for (size_t i = 0; i < count_entries(grid); i++) {
        gait_bounds cell = cell_bounds(grid, origin, i);
        paths[i] = find_path(tree, cell, grid->depth);
        double size = gait_max(v3_largest(cell.min), v3_largest(cell.max)) + grid->reach;
        write_entry(tree, gait_bounds_grown(cell, grid->reach + gait_float_margin(size)),
                    &entries[i]);
    }
}
