#include "import/assimp/level.h"

#include "base/math/exact_math.h"
#include "import/assimp/mesh.h"

/* A node faces along its -Z; where Z is up, along its +Y. */
static double yaw_of(const gait_assimp_scene *scene, const gait_affine *m)
{
    gait_vec3 front = gait_assimp_orientation(scene).front;
    gait_vec3 back = v3_scale(front.x != 0.0   ? m->x
                              : front.y != 0.0 ? m->y
                                               : m->z,
                              front.x + front.y + front.z);
    return gait_degrees(gait_atan2(back.x, back.z));
}

/* As a .map would have it: a string as it is, and a list with spaces between its items. */
static void add_value(gait_text *text, const json_t *value)
{
    size_t count = json_is_array(value) ? json_array_size(value) : 1;
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (i > 0) gait_text_add(text, " ", 1);
        if (json_is_string(item)) {
            gait_text_add(text, json_string_value(item), json_string_length(item));
            continue;
        }
        char written[1024];
        size_t size = json_dumpb(item, written, sizeof written,
                                 JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
        if (size <= sizeof written) gait_text_add(text, written, size);
    }
}

static void read_extras(gait_importer *importer, json_t *extras, gait_model_entity *entity)
{
    entity->keys = gait_pool_take(gait_importer_pool(importer),
                                  json_object_size(extras) * sizeof *entity->keys);
    for (void *at = json_object_iter(extras); at && entity->keys;
         at = json_object_iter_next(extras, at)) {
        gait_text value = {0};
        add_value(&value, json_object_iter_value(at));
        gait_model_entity_key pair = {
            gait_importer_string(importer, json_object_iter_key(at)),
            gait_pool_string(gait_importer_pool(importer), value.bytes, value.size)};
        gait_importer_note_memory(importer, value.failed);
        gait_text_free(&value);
        entity->keys[entity->key_count++] = pair;
        if (strcmp(pair.key, "classname") == 0) entity->classname = pair.value;
    }
}

/* Its index, or -1 for a node that is only geometry or only a parent. */
static int32_t add_entity(gait_assimp_scene *scene, const gait_assimp_node *node, const char *name)
{
    gait_importer *importer = scene->importer;
    json_t *extras = json_object_get(node->json, "extras");
    bool is_marker = node->source->mNumMeshes + node->source->mNumChildren == 0;
    if (!is_marker && json_object_size(extras) == 0 && node->suffix != GAIT_SUFFIX_TRIGGER)
        return -1;
    gait_model_entity entity = {
        .classname = "node",
        .name = gait_importer_string(importer, name),
        .position = node->to_model.origin,
        .yaw = yaw_of(scene, &node->to_model),
    };
    read_extras(importer, extras, &entity);
    return gait_importer_add_entity(importer, entity);
}

/* assimp gives a joint that moves nothing one weight of zero. */
static const struct aiBone *first_joint_used(const struct aiMesh *mesh)
{
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        const struct aiBone *bone = mesh->mBones[i];
        if (bone->mNumWeights > 0 && bone->mWeights[0].mWeight > 0.0f) return bone;
    }
    return NULL;
}

/* glTF's skinned meshes take no notice of their node. In a level one keeps its bind pose, and goes
 * where its first joint takes it. */
static gait_affine placement_of(const gait_assimp_scene *scene, const gait_assimp_node *node,
                                const struct aiMesh *mesh)
{
    if (!json_object_get(node->json, "skin")) return node->to_model;
    const struct aiBone *bone = first_joint_used(mesh);
    for (size_t i = 0; bone && i < scene->nodes.count; i++) {
        const gait_assimp_node *joint = &scene->nodes.items[i];
        if (strcmp(joint->source->mName.data, bone->mName.data) != 0) continue;
        return gait_affine_inside(&joint->to_model, &bone->mOffsetMatrix);
    }
    return gait_assimp_axes(scene);
}

/* Blender draws an empty as a box, but exports no shape for it. */
static void warn_if_shapeless(gait_importer *importer, const gait_assimp_node *node)
{
    if (node->source->mNumMeshes + node->source->mNumChildren > 0) return;
    gait_suffix own = gait_object_name_parse(node->name).suffix;
    if (own == GAIT_SUFFIX_COLLISION_ONLY || own == GAIT_SUFFIX_CONVEX_ONLY ||
        own == GAIT_SUFFIX_TRIGGER || own == GAIT_SUFFIX_WATER) {
        gait_importer_warn(importer, gait_whole_file(importer),
                           "'%.100s' is an empty, and needs a mesh to have a shape", node->name);
    }
}

static bool add_node(gait_assimp_scene *scene, gait_assimp_node *node)
{
    gait_importer *importer = scene->importer;
    gait_object_name name = gait_assimp_name_of(scene, node);
    node->suffix = name.suffix;
    if (name.suffix == GAIT_SUFFIX_LEFT_OUT) return true;

    warn_if_shapeless(importer, node);
    gait_part part = gait_part_named(name.name, GAIT_PART_SOLID);
    part.entity = add_entity(scene, node, name.name);
    const struct aiNode *source = node->source;
    gait_draft draft = gait_assimp_start_draft(scene, source->mMeshes, source->mNumMeshes);
    for (unsigned i = 0; i < source->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->source->mMeshes[source->mMeshes[i]];
        gait_affine transform = placement_of(scene, node, mesh);
        if (gait_assimp_add_mesh(scene, &draft, mesh, &transform, name.name)) continue;
        gait_draft_free(&draft);
        return false;
    }
    return gait_object_add(importer, part, name.suffix, &draft);
}

bool gait_assimp_to_level(gait_assimp_scene *scene)
{
    gait_importer *importer = scene->importer;
    gait_model *model = gait_importer_model(importer);
    for (size_t i = 0; i < scene->nodes.count; i++) {
        gait_assimp_node *node = &scene->nodes.items[i];
        bool had_spawn = model->has_spawn;
        if (!add_node(scene, node)) return false;
        if (node->suffix == GAIT_SUFFIX_SPAWN && node->source->mNumMeshes == 0) {
            gait_object_set_spawn(importer, node->name, node->to_model.origin, 0.0);
        }
        if (model->has_spawn && !had_spawn) {
            model->spawn_yaw = yaw_of(scene, &node->to_model);
        }
        double done = (double)i / (double)scene->nodes.count;
        if (i % 16 == 0 && !gait_importer_progress(importer, 0.7 + 0.3 * done)) return false;
    }
    return true;
}
