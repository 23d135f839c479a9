#include "import/common/nodes.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include "base/text/scan.h"

gait_affine gait_axes_transform(const gait_importer *importer)
{
    gait_orientation o = gait_importer_orientation(importer);
    double unit = gait_importer_axes(importer).unit;
    return (gait_affine){v3_scale(v3(o.right.x, o.up.x, o.front.x), unit),
                         v3_scale(v3(o.right.y, o.up.y, o.front.y), unit),
                         v3_scale(v3(o.right.z, o.up.z, o.front.z), unit), GAIT_ZERO};
}

static gait_node axes_root(const gait_importer *importer)
{
    gait_orientation o = gait_importer_orientation(importer);
    gait_quat stand = gait_quat_between(o.up, GAIT_UP);
    gait_vec3 front = gait_quat_rotate(stand, o.front);
    double yaw = gait_degrees(gait_atan2(front.x, front.z)),
           unit = gait_importer_axes(importer).unit;
    gait_quat q = gait_quat_multiply(gait_quat_about(GAIT_UP, -yaw), stand);

    /* A left-handed file is mirrored across its right axis. */
    gait_vec3 scale = v3(unit, unit, unit);
    if (v3_dot(v3_cross(o.right, o.up), o.front) < 0.0) {
        scale = v3_along(scale, v3(fabs(o.right.x), fabs(o.right.y), fabs(o.right.z)), -2.0 * unit);
    }
    return (gait_node){"", -1, .rotation = {(float)q.x, (float)q.y, (float)q.z, (float)q.w},
                       .scale = {(float)scale.x, (float)scale.y, (float)scale.z}};
}

bool gait_rig_start_nodes(gait_importer *importer, size_t count)
{
    gait_rig *rig = &gait_importer_model(importer)->rig;
    rig->node_count = (uint32_t)count + 1;
    rig->nodes = gait_pool_take(gait_importer_pool(importer), rig->node_count * sizeof *rig->nodes);
    if (!rig->nodes) return gait_refuse_memory(importer);
    rig->nodes[0] = axes_root(importer);
    return true;
}

bool gait_skin_start(gait_importer *importer, uint32_t count, gait_skin *out)
{
    gait_pool *pool = gait_importer_pool(importer);
    *out = (gait_skin){.joint_count = count,
                       .nodes = gait_pool_take(pool, count * sizeof *out->nodes),
                       .inverse_binds = gait_pool_take(pool, 16 * sizeof(float) * count)};
    return (out->nodes && out->inverse_binds) || gait_refuse_memory(importer);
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

/* A track of one key holds a pose, and its time means nothing. */
void gait_clip_start_at_zero(gait_clip *clip)
{
    float start = INFINITY;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        if (clip->tracks[i].key_count > 1) start = fminf(start, clip->tracks[i].times[0]);
    }
    if (start >= clip->duration) return;
    clip->duration -= start;
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_track *track = &clip->tracks[i];
        for (uint32_t k = 0; k < track->key_count; k++) {
            track->times[k] = fmaxf(track->times[k] - start, 0.0f);
        }
    }
}
