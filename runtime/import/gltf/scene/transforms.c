#include "import/gltf/scene/transforms.h"

#include "base/memory/memory.h"
#include "import/common/rig.h"

static const gait_node AT_ORIGIN = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};

/* In floats, and in this order: if a level's vertices change a bit, its recordings diverge. */
static gait_affine compose(const gait_node *pose)
{
    float x = pose->rotation[0], y = pose->rotation[1], z = pose->rotation[2],
          w = pose->rotation[3];
    float m[16] = {1 - 2 * (y * y + z * z), 2 * (x * y + z * w),     2 * (x * z - y * w),     0,
                   2 * (x * y - z * w),     1 - 2 * (x * x + z * z), 2 * (y * z + x * w),     0,
                   2 * (x * z + y * w),     2 * (y * z - x * w),     1 - 2 * (x * x + y * y), 0};
    for (int i = 0; i < 12; i++) m[i] = m[i] * pose->scale[i / 4] + 0.0f;
    for (int k = 0; k < 3; k++) m[12 + k] = pose->translation[k] + 0.0f;
    return gait_affine_of_matrix(m);
}

bool gait_gltf_node_transform(gait_gltf *gltf, const char *place, const json_t *node,
                              gait_affine *out)
{
    gait_node pose = AT_ORIGIN;
    float matrix[16] = {0};
    const struct {
        const char *key;
        float *numbers;
        size_t count;
    } members[] = {{"matrix", matrix, 16},
                   {"translation", pose.translation, 3},
                   {"rotation", pose.rotation, 4},
                   {"scale", pose.scale, 3}};
    for (size_t i = 0; i < GAIT_COUNT(members); i++) {
        if (gait_gltf_floats(node, members[i].key, members[i].numbers, members[i].count)) continue;
        return gait_gltf_refuse(gltf, "%s: its %s is not %zu numbers", place, members[i].key,
                                members[i].count);
    }
    *out = json_object_get(node, "matrix") ? gait_affine_of_matrix(matrix) : compose(&pose);
    return true;
}

/* Gives a quaternion that is not yet normalised. Each row is that quaternion times four times one
 * of its components, so the row of the largest component loses least to rounding. */
static void rotation_of_axes(gait_vec3 x, gait_vec3 y, gait_vec3 z, float out[4])
{
    const double rows[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                               {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                               {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                               {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    int best = 3;
    for (int i = 0; i < 3; i++) {
        if (rows[i][i] > rows[best][best]) best = i;
    }
    for (int k = 0; k < 4; k++) out[k] = (float)rows[best][k];
}

static void decompose(const float *matrix, gait_node *out)
{
    gait_affine m = gait_affine_of_matrix(matrix);
    for (size_t k = 0; k < 3; k++) {
        out->scale[k] = hypotf(hypotf(matrix[4 * k], matrix[4 * k + 1]), matrix[4 * k + 2]);
        out->translation[k] = matrix[12 + k];
    }
    if (gait_affine_mirrors(&m)) {
        out->scale[0] = -out->scale[0];
        m.x = v3_negate(m.x);
    }
    rotation_of_axes(v3_normalized(m.x), v3_normalized(m.y), v3_normalized(m.z), out->rotation);
}

void gait_gltf_rest_pose(const json_t *node, gait_node *out)
{
    float matrix[16] = {0};
    *out = AT_ORIGIN;
    gait_gltf_floats(node, "translation", out->translation, 3);
    gait_gltf_floats(node, "rotation", out->rotation, 4);
    gait_gltf_floats(node, "scale", out->scale, 3);
    if (json_object_get(node, "matrix") && gait_gltf_floats(node, "matrix", matrix, 16))
        decompose(matrix, out);
    gait_rotation_make_unit(out->rotation);
}

bool gait_gltf_instances_of(gait_gltf_accessors *accessors, const char *place, const json_t *node,
                            gait_gltf_instances *out)
{
    static const char *const NAMES[] = {"TRANSLATION", "ROTATION", "SCALE"};
    const json_t *attributes =
        json_object_get(gait_gltf_extension(node, "EXT_mesh_gpu_instancing"), "attributes");
    gait_gltf_array *arrays[] = {&out->translations, &out->rotations, &out->scales};
    bool counted = false;
    out->count = 1;
    for (size_t i = 0; i < GAIT_COUNT(NAMES); i++) {
        if (!gait_gltf_array_of(accessors, place, attributes, NAMES[i], arrays[i])) return false;
        if (!arrays[i]->bytes) continue;
        size_t width = arrays[i] == &out->rotations ? 4 : 3;
        if (arrays[i]->width != width || (counted && arrays[i]->count != out->count)) {
            return gait_gltf_refuse(accessors->gltf, "%s: %s is not %zu numbers for each instance",
                                    place, NAMES[i], width);
        }
        out->count = arrays[i]->count;
        counted = true;
    }
    return true;
}

gait_affine gait_gltf_instance_at(const gait_gltf_instances *instances, size_t index,
                                  const gait_affine *node)
{
    if (!instances->translations.bytes && !instances->rotations.bytes && !instances->scales.bytes)
        return *node;
    gait_node pose = AT_ORIGIN;
    gait_gltf_array_floats(&instances->translations, index, pose.translation, 3);
    gait_gltf_array_floats(&instances->rotations, index, pose.rotation, 4);
    gait_gltf_array_floats(&instances->scales, index, pose.scale, 3);
    gait_rotation_make_unit(pose.rotation);
    return gait_affine_within(node, compose(&pose));
}
