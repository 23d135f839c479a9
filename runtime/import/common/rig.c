#include "import/common/rig.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"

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

void gait_weights_offer(uint16_t joints[4], float weights[4], uint16_t joint, float weight)
{
    int lightest = 0;
    for (int k = 1; k < 4; k++) {
        if (weights[k] < weights[lightest]) lightest = k;
    }
    if (weight <= weights[lightest]) return;
    weights[lightest] = weight;
    joints[lightest] = joint;
}

bool gait_rotation_make_unit(float rotation[4])
{
    static const float NO_ROTATION[4] = {0, 0, 0, 1};
    const float *q = rotation;
    float length = sqrtf(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    bool usable = length > 1e-6f && length < 1e6f;
    for (int k = 0; k < 4; k++) rotation[k] = usable ? q[k] / length : NO_ROTATION[k];
    return usable;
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
