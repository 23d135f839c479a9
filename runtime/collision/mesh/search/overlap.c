#include "collision/mesh/search/overlap.h"

typedef struct {
    const gait_mesh *mesh;
    gait_triangle_visitor visit;
    void *user;
} triangle_search;

static bool visit_triangles(void *user, const gait_mesh_leaf *leaf, unsigned lanes)
{
    const triangle_search *search = user;
    while (lanes) {
        unsigned lane = gait_take_lane(&lanes);
        gait_vec3 corners[3];
        gait_mesh_triangle(search->mesh, leaf, lane, corners);
        if (!search->visit(search->user, leaf->triangles[lane], corners)) return false;
    }
    return true;
}

bool gait_mesh_visit(const gait_mesh *mesh, bool vectors, const gait_bounds *bounds,
                     gait_triangle_visitor visit, void *user)
{
    triangle_search search = {mesh, visit, user};
    return GAIT_PICK_KERNEL(vectors, gait_mesh_visit_leaves)(mesh, bounds, visit_triangles,
                                                             &search);
}
