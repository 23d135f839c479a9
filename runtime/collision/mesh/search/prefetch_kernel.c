#include "collision/mesh/search/prefetch.h"

#include "collision/mesh/search/lanes.h"

/* In metres: about as far as a walker goes in a tick. */
static const float REACH = 0.1f;

void GAIT_KERNEL(gait_mesh_prefetch)(const gait_mesh *mesh, const gait_vec3 *point, int depth)
{
    if (mesh->grid.reach < 0.0) return;
    const gait_mesh_node *node = &mesh->grid.entries[gait_grid_cell(&mesh->grid, *point)];
    if (depth == 0) {
        gait_prefetch_node(node);
        return;
    }
    f8 center = f8_from(v3_sub(*point, mesh->origin)), reach = f8_all(REACH);
    v8 min = v8_spread(f8_sub(center, reach)), max = v8_spread(f8_add(center, reach));
    unsigned lanes = gait_touching_children(node, min, max);
    if (depth > 1) {
        gait_mesh_ref first = node->children[__builtin_ctz(lanes | 0x80)];
        if (!lanes || first & GAIT_REF_LEAF) return;
        node = gait_node_of(mesh->tree, first);
        lanes = gait_touching_children(node, min, max);
    }
    gait_prefetch_child(mesh->tree, node->children[__builtin_ctz(lanes | 0x80)]);
    gait_prefetch_child(mesh->tree, node->children[31 ^ __builtin_clz(lanes | 1)]);
}
