#include "import/common/nodes.h"

#include "base/math/exact_math.h"
#include "base/text/scan.h"

gait_affine gait_axes_transform(const gait_importer *importer)
{
    gait_orientation o = gait_importer_orientation(importer);
    double unit = gait_importer_axes(importer).unit;
    return (gait_affine){v3_scale(v3(o.right.x, o.up.x, o.front.x), unit),
                         v3_scale(v3(o.right.y, o.up.y, o.front.y), unit),
                         v3_scale(v3(o.right.z, o.up.z, o.front.z), unit), GAIT_ZERO};
}

static bool is_empty(const gait_file_node *node)
{
    return !node->has_mesh && !node->has_children;
}

gait_object_name gait_file_node_name(const gait_file_node *node, gait_suffix above)
{
    static const char *const SPAWNS[] = {"spawn", "info_player_start", "PlayerStart", NULL};
    gait_object_name of_mesh = gait_object_name_parse(node->mesh_name);
    gait_object_name name = *node->name ? gait_object_name_parse(node->name) : of_mesh;
    if (name.suffix == GAIT_SUFFIX_NONE) name.suffix = of_mesh.suffix;
    if (is_empty(node) && gait_is_one_of(name.name, SPAWNS)) name.suffix = GAIT_SUFFIX_SPAWN;
    if (above == GAIT_SUFFIX_SPAWN) above = GAIT_SUFFIX_LEFT_OUT; /* a stand-in for the player */
    if (name.suffix == GAIT_SUFFIX_NONE || above == GAIT_SUFFIX_LEFT_OUT) name.suffix = above;
    return name;
}

/* A node faces along its -Z; where Z is up, along its +Y. */
static double yaw_of(const gait_importer *importer, const gait_affine *m)
{
    gait_vec3 front = gait_importer_orientation(importer).front, back = m->z;
    if (front.z == 0.0) back = front.x != 0.0 ? m->x : m->y;
    back = v3_scale(back, front.x + front.y + front.z);
    return gait_degrees(gait_atan2(back.x, back.z));
}

int32_t gait_file_node_add_entity(gait_importer *importer, const gait_file_node *node,
                                  const gait_object_name *name, gait_model_entity_key *keys,
                                  uint32_t key_count)
{
    if (!is_empty(node) && key_count == 0 && name->suffix != GAIT_SUFFIX_TRIGGER) return -1;
    gait_model_entity entity = {
        .classname = "node",
        .name = gait_importer_string(importer, name->name),
        .position = node->to_model.origin,
        .yaw = yaw_of(importer, &node->to_model),
        .keys = keys,
        .key_count = key_count,
    };
    for (uint32_t i = 0; i < key_count; i++) {
        if (strcmp(keys[i].key, "classname") == 0) entity.classname = keys[i].value;
    }
    return gait_importer_add_entity(importer, entity);
}

/* Blender draws an empty as a box, but exports no shape for it. */
static void warn_if_shapeless(gait_importer *importer, const gait_file_node *node)
{
    if (!is_empty(node)) return;
    gait_suffix own = gait_object_name_parse(node->name).suffix;
    if (own == GAIT_SUFFIX_COLLISION_ONLY || own == GAIT_SUFFIX_CONVEX_ONLY ||
        own == GAIT_SUFFIX_TRIGGER || own == GAIT_SUFFIX_WATER) {
        gait_importer_warn(importer, gait_whole_file(importer),
                           "'%.100s' is an empty, and needs a mesh to have a shape", node->name);
    }
}

bool gait_file_node_add_object(gait_importer *importer, const gait_file_node *node,
                               const gait_object_name *name, int32_t entity, gait_draft *draft)
{
    gait_model *model = gait_importer_model(importer);
    bool had_spawn = model->has_spawn;
    warn_if_shapeless(importer, node);
    gait_part part = gait_part_named(name->name, GAIT_PART_SOLID);
    part.entity = entity;
    if (!gait_object_add(importer, part, name->suffix, draft)) return false;
    if (name->suffix == GAIT_SUFFIX_SPAWN && !node->has_mesh) {
        gait_object_set_spawn(importer, node->name, node->to_model.origin, 0.0);
    }
    if (model->has_spawn && !had_spawn) model->spawn_yaw = yaw_of(importer, &node->to_model);
    return true;
}
