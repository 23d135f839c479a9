#include "collision/mesh/build/pack.h"
#include "base/system/large_pages.h"
#include "collision/mesh/build/grid.h"

/* The best ways to pack one split of the binary tree. Item n is for when its subtree may fill up
 * to n + 1 places in the node above: the least total area of the nodes that it then needs, and how
 * many of those places go to its first child. With none for that child, it is a node itself. */
typedef struct {
    float area[GAIT_LANES];
    uint8_t to_first[GAIT_LANES];
} pack_plan;

typedef struct {
    const gait_mesh_builder *builder;
    pack_plan *plans;
    char *tree;
    size_t next_node, next_leaf; /* offsets */
} node_packer;

typedef struct {
    uint32_t splits[GAIT_LANES];
    unsigned count;
} node_children;

static void make_plan(pack_plan *own, const pack_plan *children, float area)
{
    for (int places = 2; places <= GAIT_LANES; places++) {
        float least = INFINITY;
        int best = 1;
        for (int first = 1; first < places; first++) {
            float both = children[0].area[first - 1] + children[1].area[places - first - 1];
            best = both < least ? first : best;
            least = both < least ? both : least;
        }
        own->area[places - 1] = least;
        own->to_first[places - 1] = (uint8_t)best;
    }
    own->area[0] = own->area[GAIT_LANES - 1] + area;
    for (int n = 1; n < GAIT_LANES - 1; n++) {
        if (own->area[n] <= own->area[0]) continue;
        own->area[n] = own->area[0];
        own->to_first[n] = 0;
    }
}

static void collect_children(const node_packer *pack, uint32_t at, unsigned places,
                             node_children *found)
{
    unsigned to_first = pack->plans[at].to_first[places - 1];
    if (to_first == 0) {
        found->splits[found->count++] = at;
        return;
    }
    uint32_t children = pack->builder->splits.items[at].first;
    collect_children(pack, children, to_first, found);
    collect_children(pack, children + 1, places - to_first, found);
}

static node_children children_of(const node_packer *pack, uint32_t at)
{
    node_children found = {.count = 0};
    if (pack->builder->splits.count > 0) collect_children(pack, at, GAIT_LANES, &found);
    return found;
}

static size_t count_nodes(const node_packer *pack, uint32_t at)
{
    node_children children = children_of(pack, at);
    size_t count = 1;
    for (unsigned i = 0; i < children.count; i++) {
        uint32_t child = children.splits[i];
        if (pack->builder->splits.items[child].count == 0) count += count_nodes(pack, child);
    }
    return count;
}

static gait_mesh_ref write_leaf(node_packer *pack, const gait_split *split)
{
    gait_mesh_ref ref = (uint32_t)(pack->next_leaf / 2) | GAIT_REF_LEAF | (split->count - 1);
    gait_mesh_leaf *leaf = (void *)(pack->tree + pack->next_leaf);
    pack->next_leaf += sizeof *leaf;
    const gait_build_box *boxes = &pack->builder->triangles[split->first];
    for (uint32_t lane = 0, count = split->count; lane < count; lane++) {
        uint32_t triangle = boxes[lane].triangle - GAIT_TRIANGLE_BIAS;
        leaf->triangles[lane] = triangle;
        for (int corner = 0; corner < 3; corner++) {
            float stored[3];
            gait_builder_corner(pack->builder, triangle, corner, stored);
            for (int axis = 0; axis < 3; axis++) leaf->corners[corner][axis][lane] = stored[axis];
        }
    }
    return ref;
}

static gait_mesh_ref write_node(node_packer *pack, uint32_t at)
{
    gait_mesh_ref ref = (uint32_t)(pack->next_node / 2);
    gait_mesh_node *node = (void *)(pack->tree + pack->next_node);
    pack->next_node += sizeof *node;
    node_children children = children_of(pack, at);
    for (unsigned lane = 0; lane < GAIT_LANES; lane++) {
        const gait_split *child =
            lane < children.count ? &pack->builder->splits.items[children.splits[lane]] : NULL;
        for (int axis = 0; axis < 3; axis++) {
            node->planes[axis][0][lane] = child ? child->box.min[axis] : INFINITY;
            node->planes[axis][1][lane] = child ? -child->box.negated_max[axis] : -INFINITY;
        }
        if (!child) continue;
        node->children[lane] =
            child->count ? write_leaf(pack, child) : write_node(pack, children.splits[lane]);
    }
    return ref;
}

static size_t whole_lines(size_t bytes)
{
    return (bytes + GAIT_CACHE_LINE - 1) / GAIT_CACHE_LINE * GAIT_CACHE_LINE;
}

static gait_mesh *write_mesh(node_packer *pack)
{
    size_t node_count = count_nodes(pack, 0);
    pack->next_leaf = whole_lines(node_count * sizeof(gait_mesh_node));
    size_t tree_bytes =
        pack->next_leaf + (pack->builder->splits.count + 1) / 2 * sizeof(gait_mesh_leaf);
    if (tree_bytes / 2 > UINT32_MAX) return NULL;
    gait_mesh_grid grid = gait_grid_plan(pack->builder, node_count);
    size_t bytes = sizeof(gait_mesh) + GAIT_CACHE_LINE + tree_bytes + gait_grid_bytes(&grid);
    gait_mesh *mesh = gait_reallocate(&pack->builder->desc->allocator, NULL, 0, bytes);
    if (!mesh) return NULL;
    gait_prefer_large_pages(mesh, bytes); /* before its first write */
    memset(mesh, 0, bytes);

    char *after = (char *)(mesh + 1);
    mesh->tree = pack->tree = after + (GAIT_CACHE_LINE - (uintptr_t)after % GAIT_CACHE_LINE);
    mesh->info.bytes = bytes;
    write_node(pack, 0);
    gait_grid_fill(&grid, pack->tree + tree_bytes, pack->tree, pack->builder->origin);
    mesh->grid = grid;
    return mesh;
}

gait_mesh *gait_mesh_pack(const gait_mesh_builder *builder)
{
    size_t plan_bytes = (builder->splits.count + 1) * sizeof(pack_plan);
    node_packer pack = {builder, .plans = gait_allocate(&builder->desc->allocator, plan_bytes)};
    if (!pack.plans) return NULL;
    for (size_t i = builder->splits.count; i-- > 0;) {
        const gait_split *split = &builder->splits.items[i];
        if (split->count > 0) continue;
        make_plan(&pack.plans[i], &pack.plans[split->first], gait_build_box_area(&split->box));
    }
    gait_mesh *mesh = write_mesh(&pack);
    gait_free(&builder->desc->allocator, pack.plans, plan_bytes);
    return mesh;
}
