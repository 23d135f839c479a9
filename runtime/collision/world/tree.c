#include "collision/world/tree.h"

#include <stdlib.h>

/* How much taller one child may be than the other, where that makes for smaller boxes. */
enum { MAX_IMBALANCE = 4 };

/* Room left round a collider that moves, in metres, so that most moves leave the tree alone. */
static const double FAT_MARGIN = 0.25;

/* More of it, on the side that a collider moves toward. Under twice the margin, or gait_tree_move
 * would find the box too loose. */
static const double ROOM_AHEAD = 0.45;

static double area_of(gait_bounds bounds)
{
    gait_vec3 size = v3_sub(bounds.max, bounds.min);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

static int32_t height_over(int32_t a, int32_t b)
{
    return 1 + (a > b ? a : b);
}

static int32_t excess_imbalance(int32_t a, int32_t b)
{
    return abs(a - b) > MAX_IMBALANCE ? abs(a - b) - MAX_IMBALANCE : 0;
}

bool gait_tree_reserve(gait_tree *tree, const gait_allocator *allocator)
{
    return gait_array_reserve(allocator, &tree->nodes, 2 * (size_t)tree->leaf_count + 2);
}

static uint32_t take_node(gait_tree *tree)
{
    uint32_t node = tree->free_node;
    if (node) {
        tree->free_node = tree->nodes.items[node].parent;
        return node;
    }
    if (tree->nodes.count == 0) tree->nodes.items[tree->nodes.count++] = (gait_tree_node){0};
    return (uint32_t)tree->nodes.count++;
}

static void give_node(gait_tree *tree, uint32_t node)
{
    tree->nodes.items[node].parent = tree->free_node;
    tree->free_node = node;
}

static void refit(gait_tree_node *nodes, uint32_t at)
{
    const gait_tree_node *a = &nodes[nodes[at].children[0]], *b = &nodes[nodes[at].children[1]];
    nodes[at].bounds = gait_bounds_joined(a->bounds, b->bounds);
    nodes[at].height = height_over(a->height, b->height);
}

/* Swaps a child with a grandchild on the other side, if that improves the balance or shrinks a box.
 */
static void rotate(gait_tree_node *nodes, uint32_t at)
{
    uint32_t *children = nodes[at].children;
    int32_t best_imbalance = excess_imbalance(nodes[children[0]].height, nodes[children[1]].height);
    double best_growth = 0.0;
    int best_side = -1, best_rising = 0;
    for (int side = 0; side < 2; side++) {
        const gait_tree_node *host = &nodes[children[side]], *sinking = &nodes[children[!side]];
        for (int rising = 0; rising < 2 && host->height > 0; rising++) {
            const gait_tree_node *staying = &nodes[host->children[!rising]];
            int32_t imbalance = excess_imbalance(staying->height, sinking->height) +
                                excess_imbalance(height_over(staying->height, sinking->height),
                                                 nodes[host->children[rising]].height);
            double growth = area_of(gait_bounds_joined(staying->bounds, sinking->bounds)) -
                            area_of(host->bounds);
            if (imbalance > best_imbalance ||
                (imbalance == best_imbalance && growth >= best_growth))
                continue;
            best_imbalance = imbalance;
            best_growth = growth;
            best_side = side;
            best_rising = rising;
        }
    }
    if (best_side < 0) return;
    uint32_t host = children[best_side], sinking = children[!best_side];
    uint32_t rising = nodes[host].children[best_rising];
    children[!best_side] = rising;
    nodes[rising].parent = at;
    nodes[host].children[best_rising] = sinking;
    nodes[sinking].parent = host;
    refit(nodes, host);
}

static void refit_upward(gait_tree_node *nodes, uint32_t at)
{
    for (; at; at = nodes[at].parent) {
        rotate(nodes, at);
        refit(nodes, at);
    }
}

/* Puts `node` where `old` hangs. */
static void replace(gait_tree *tree, uint32_t old, uint32_t node)
{
    gait_tree_node *nodes = tree->nodes.items;
    uint32_t parent = nodes[node].parent = nodes[old].parent;
    if (parent) {
        nodes[parent].children[nodes[parent].children[1] == old] = node;
    } else {
        tree->root = node;
    }
}

/* The leaf that is cheapest to share a parent with. */
static uint32_t choose_sibling(const gait_tree_node *nodes, uint32_t at, gait_bounds bounds)
{
    while (nodes[at].height > 0) {
        const gait_tree_node *a = &nodes[nodes[at].children[0]], *b = &nodes[nodes[at].children[1]];
        double with_a = area_of(gait_bounds_joined(a->bounds, bounds));
        double with_b = area_of(gait_bounds_joined(b->bounds, bounds));
        double cost_a = with_a - (a->height ? area_of(a->bounds) : 0.0);
        double cost_b = with_b - (b->height ? area_of(b->bounds) : 0.0);
        bool second = cost_a != cost_b   ? cost_b < cost_a
                      : with_a != with_b ? with_b < with_a
                                         : b->height < a->height;
        at = nodes[at].children[second];
    }
    return at;
}

static void attach_leaf(gait_tree *tree, uint32_t leaf)
{
    gait_tree_node *nodes = tree->nodes.items;
    if (!tree->root) {
        tree->root = leaf;
        nodes[leaf].parent = 0;
        return;
    }
    uint32_t sibling = choose_sibling(nodes, tree->root, nodes[leaf].bounds);
    uint32_t parent = take_node(tree);
    nodes[parent] = (gait_tree_node){.children = {sibling, leaf}};
    replace(tree, sibling, parent);
    nodes[sibling].parent = nodes[leaf].parent = parent;
    refit_upward(nodes, parent);
}

static void detach_leaf(gait_tree *tree, uint32_t leaf)
{
    gait_tree_node *nodes = tree->nodes.items;
    uint32_t parent = nodes[leaf].parent;
    if (!parent) {
        tree->root = 0;
        return;
    }
    uint32_t sibling = nodes[parent].children[nodes[parent].children[0] == leaf];
    replace(tree, parent, sibling);
    give_node(tree, parent);
    refit_upward(nodes, nodes[sibling].parent);
}

uint32_t gait_tree_insert(gait_tree *tree, gait_bounds bounds, uint32_t slot)
{
    uint32_t leaf = take_node(tree);
    tree->nodes.items[leaf] = (gait_tree_node){.bounds = bounds, .children = {slot}};
    tree->leaf_count++;
    attach_leaf(tree, leaf);
    return leaf;
}

void gait_tree_remove(gait_tree *tree, uint32_t leaf)
{
    detach_leaf(tree, leaf);
    give_node(tree, leaf);
    tree->leaf_count--;
}

/* What has crept out of its box is likely to go on the same way, so it gets more room there. */
static gait_bounds with_room_ahead(gait_bounds bounds, gait_bounds left)
{
    gait_bounds fat = gait_bounds_grown(bounds, FAT_MARGIN);
    if (!gait_bounds_touch(bounds, left)) return fat;
    gait_vec3 low =
        v3(bounds.min.x < left.min.x, bounds.min.y < left.min.y, bounds.min.z < left.min.z);
    gait_vec3 high =
        v3(bounds.max.x > left.max.x, bounds.max.y > left.max.y, bounds.max.z > left.max.z);
    return (gait_bounds){v3_along(fat.min, low, -ROOM_AHEAD), v3_along(fat.max, high, ROOM_AHEAD)};
}

void gait_tree_move(gait_tree *tree, uint32_t leaf, gait_bounds bounds)
{
    gait_bounds *kept = &tree->nodes.items[leaf].bounds;
    bool fits = gait_bounds_contain(*kept, bounds);
    if (fits && gait_bounds_contain(gait_bounds_grown(bounds, 4.0 * FAT_MARGIN), *kept)) return;
    detach_leaf(tree, leaf);
    *kept = with_room_ahead(bounds, *kept);
    attach_leaf(tree, leaf);
}

/* In these two, the probe is known to touch the node. */
static bool search_still(const gait_tree_node *nodes, uint32_t at, const gait_bounds *box,
                         gait_slot_visitor visit, void *user)
{
    while (nodes[at].height > 0) {
        const uint32_t *children = nodes[at].children;
        bool first = gait_bounds_touch(*box, nodes[children[0]].bounds);
        bool second = gait_bounds_touch(*box, nodes[children[1]].bounds);
        if (!first && !second) return true;
        if (first && second && !search_still(nodes, children[0], box, visit, user)) return false;
        at = children[second];
    }
    return visit(user, nodes[at].children[0]);
}

static bool search_moving(const gait_tree_node *nodes, uint32_t at, const gait_probe *probe,
                          gait_slot_visitor visit, void *user)
{
    while (nodes[at].height > 0) {
        const uint32_t *children = nodes[at].children;
        double reach[2] = {gait_probe_reach(probe, &nodes[children[0]].bounds),
                           gait_probe_reach(probe, &nodes[children[1]].bounds)};
        bool nearer = reach[1] < reach[0];
        if (reach[nearer] > probe->distance) return true;
        at = children[nearer];
        if (reach[!nearer] > probe->distance) continue;
        if (!search_moving(nodes, at, probe, visit, user)) return false;
        if (reach[!nearer] > probe->distance) return true;
        at = children[!nearer];
    }
    return visit(user, nodes[at].children[0]);
}

bool gait_tree_search(const gait_tree *tree, const gait_probe *probe, gait_slot_visitor visit,
                      void *user)
{
    if (!tree->root) return true;
    return probe->moving ? search_moving(tree->nodes.items, tree->root, probe, visit, user)
                         : search_still(tree->nodes.items, tree->root, &probe->start, visit, user);
}
