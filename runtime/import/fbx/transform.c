#include "import/fbx/transform.h"

#include "base/math/quat.h"

const char *const gait_fbx_animated_properties[3] = {"Lcl Translation", "Lcl Rotation",
                                                     "Lcl Scaling"};

/* By RotationOrder: the first axis is turned about first. */
static const char ORDERS[][4] = {"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};

enum { XYZ = 0, INHERITS_NO_SCALE = 2 };

static gait_quat from_angles(gait_vec3 degrees, int order)
{
    const gait_quat turns[] = {gait_quat_about(v3(1, 0, 0), degrees.x),
                               gait_quat_about(v3(0, 1, 0), degrees.y),
                               gait_quat_about(v3(0, 0, 1), degrees.z)};
    gait_quat all = GAIT_NO_ROTATION;
    for (int k = 0; k < 3; k++) all = gait_quat_multiply(turns[ORDERS[order][k] - 'x'], all);
    return all;
}

gait_fbx_transform gait_fbx_transform_read(const gait_fbx_document *document,
                                           const gait_fbx_record *model)
{
    const gait_vec3 ones = {1, 1, 1};
    gait_fbx_transform t = {
        .before = GAIT_NO_ROTATION,
        .after = GAIT_NO_ROTATION,
        .rotation_offset = gait_fbx_vector(document, model, "RotationOffset", GAIT_ZERO),
        .rotation_pivot = gait_fbx_vector(document, model, "RotationPivot", GAIT_ZERO),
        .scaling_offset = gait_fbx_vector(document, model, "ScalingOffset", GAIT_ZERO),
        .scaling_pivot = gait_fbx_vector(document, model, "ScalingPivot", GAIT_ZERO),
        .undoes_parents_scale =
            gait_fbx_number(document, model, "InheritType", 0.0) == INHERITS_NO_SCALE,
        .geometry = {gait_fbx_vector(document, model, "GeometricTranslation", GAIT_ZERO),
                     from_angles(gait_fbx_vector(document, model, "GeometricRotation", GAIT_ZERO),
                                 XYZ),
                     gait_fbx_vector(document, model, "GeometricScaling", ones)},
    };
    for (int kind = 0; kind < 3; kind++) {
        t.rest[kind] = gait_fbx_vector(document, model, gait_fbx_animated_properties[kind],
                                       kind == GAIT_TRACK_SCALE ? ones : GAIT_ZERO);
    }
    if (gait_fbx_number(document, model, "RotationActive", 0.0) != 0.0 &&
        gait_fbx_number(document, model, "RotationSpaceForLimitOnly", 0.0) == 0.0) {
        double order = gait_fbx_number(document, model, "RotationOrder", XYZ);
        t.order = order >= 0.0 && order < (int)GAIT_COUNT(ORDERS) ? (int)order : XYZ;
        t.before = from_angles(gait_fbx_vector(document, model, "PreRotation", GAIT_ZERO), XYZ);
        t.after = gait_quat_inverse(
            from_angles(gait_fbx_vector(document, model, "PostRotation", GAIT_ZERO), XYZ));
    }
    return t;
}

static double undone(double scale, double parents)
{
    return fabs(parents) > 1e-9 ? scale / parents : scale;
}

gait_fbx_pose gait_fbx_pose_of(const gait_fbx_transform *t, const gait_vec3 values[3],
                               gait_vec3 parents_scale)
{
    gait_quat turn = from_angles(values[GAIT_TRACK_ROTATION], t->order);
    turn = gait_quat_multiply(t->before, gait_quat_multiply(turn, t->after));

    /* The node's origin is scaled about one pivot, turned about the other, and then moved. */
    gait_vec3 scale = values[GAIT_TRACK_SCALE], pivot = t->scaling_pivot;
    gait_vec3 origin = v3_sub(pivot, v3(pivot.x * scale.x, pivot.y * scale.y, pivot.z * scale.z));
    origin = v3_sub(v3_add(origin, t->scaling_offset), t->rotation_pivot);
    origin = v3_add(gait_quat_rotate(turn, origin), v3_add(t->rotation_pivot, t->rotation_offset));

    if (t->undoes_parents_scale) {
        scale = v3(undone(scale.x, parents_scale.x), undone(scale.y, parents_scale.y),
                   undone(scale.z, parents_scale.z));
    }
    return (gait_fbx_pose){v3_add(origin, values[GAIT_TRACK_TRANSLATION]), turn, scale};
}
