#include "render/animation/pose.h"

#include "base/math/vec3.h"
#include "base/text/scan.h"
#include <cglm/cglm.h>
#include <stdlib.h>
#include <string.h>

/* A node relative to its parent, by gait_track_kind. */
typedef struct gait_joint {
    vec4 parts[3];
} joint;

bool gait_poser_start(gait_poser *poser, const gait_rig *rig)
{
    size_t count = rig->node_count + 1;
    *poser = (gait_poser){.rig = rig,
                          .layer = calloc(count, sizeof(joint)),
                          .mix = calloc(count, sizeof(joint)),
                          .layer_weights = calloc(rig->morph_count + 1, sizeof(float)),
                          .nodes = calloc(count, sizeof(gait_node_pose)),
                          .weights = calloc(rig->morph_count + 1, sizeof(float))};
    return poser->layer && poser->mix && poser->layer_weights && poser->nodes && poser->weights;
}

void gait_poser_free(gait_poser *poser)
{
    free(poser->layer);
    free(poser->mix);
    free(poser->layer_weights);
    free(poser->nodes);
    free(poser->weights);
    *poser = (gait_poser){0};
}

static void rest(const gait_rig *rig, joint *joints, float *weights)
{
    for (uint32_t i = 0; i < rig->morph_count; i++) weights[i] = rig->morphs[i].weight;
    for (uint32_t i = 0; i < rig->node_count; i++) {
        const gait_node *node = &rig->nodes[i];
        memcpy(joints[i].parts[GAIT_TRACK_TRANSLATION], node->translation,
               sizeof node->translation);
        memcpy(joints[i].parts[GAIT_TRACK_ROTATION], node->rotation, sizeof node->rotation);
        memcpy(joints[i].parts[GAIT_TRACK_SCALE], node->scale, sizeof node->scale);
    }
}

/* The last key at or before `time`, or else the first. */
static size_t key_at(const gait_track *track, float time)
{
    size_t low = 0, high = track->key_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(track->times[middle] <= time ? &low : &high) = middle;
    }
    return low;
}

/* The short way round, at a steady rate, as glTF asks. */
static void slerp(versor from, versor to, float t, versor out)
{
    float cosine = glm_vec4_dot(from, to), stay = 1.0f - t, go = t;
    if (fabsf(cosine) < 0.999f) {
        float angle = acosf(fabsf(cosine));
        stay = sinf(stay * angle);
        go = sinf(go * angle);
    }
    glm_vec4_scale(from, stay, out);
    glm_vec4_muladds(to, copysignf(go, cosine), out);
    glm_quat_normalize(out);
}

/* The cubic Hermite curve from `key` to the next, which is `span` seconds later. */
static void follow_curve(const gait_track *track, size_t key, float span, float t, vec4 out)
{
    size_t size = gait_track_width(track->kind);
    const float *from = &track->values[key * size], *to = from + size;
    const float *leaving = &track->tangents[(2 * key + 1) * size], *arriving = leaving + size;
    float ease = t * t * (3.0f - 2.0f * t), bulge = span * t * (1.0f - t);
    for (size_t k = 0; k < size; k++) {
        out[k] = from[k] + ease * (to[k] - from[k]) +
                 bulge * ((1.0f - t) * leaving[k] - t * arriving[k]);
    }
    if (track->kind == GAIT_TRACK_ROTATION) glm_quat_normalize(out);
}

static void sample(const gait_track *track, float time, vec4 out)
{
    size_t size = gait_track_width(track->kind), key = key_at(track, time);
    size_t next = key + 1 < track->key_count ? key + 1 : key;
    float span = track->times[next] - track->times[key];
    float t = span > 0.0f ? glm_clamp_zo((time - track->times[key]) / span) : 0.0f;
    if (track->tangents && next != key) {
        follow_curve(track, key, span, t, out);
        return;
    }
    vec4 from = {0}, to = {0};
    memcpy(from, &track->values[key * size], size * sizeof(float));
    memcpy(to, &track->values[next * size], size * sizeof(float));
    if (track->kind == GAIT_TRACK_ROTATION) {
        slerp(from, to, t, out);
    } else {
        glm_vec4_lerp(from, to, t, out);
    }
}

/* Moves the mix `share` of the way to the layer. */
static void add_layer(gait_poser *poser, gait_clip_layer layer, float share)
{
    const gait_clip *clip = &poser->rig->clips[layer.clip];
    rest(poser->rig, poser->layer, poser->layer_weights);
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_track *track = &clip->tracks[i];
        vec4 value = {0};
        sample(track, layer.time, value);
        if (track->kind == GAIT_TRACK_WEIGHT) {
            poser->layer_weights[track->morph] = value[0];
        } else {
            glm_vec4_copy(value, poser->layer[track->node].parts[track->kind]);
        }
    }
    for (uint32_t i = 0; i < poser->rig->morph_count; i++) {
        poser->weights[i] = poser->weights[i] * (1.0f - share) + poser->layer_weights[i] * share;
    }
    for (uint32_t i = 0; i < poser->rig->node_count; i++) {
        vec4 *mix = poser->mix[i].parts, *own = poser->layer[i].parts;
        for (int kind = 0; kind < 3; kind++) {
            if (share >= 1.0f) {
                glm_vec4_copy(own[kind], mix[kind]);
            } else if (kind == GAIT_TRACK_ROTATION) {
                slerp(mix[kind], own[kind], share, mix[kind]);
            } else {
                glm_vec4_lerp(mix[kind], own[kind], share, mix[kind]);
            }
        }
    }
}

void gait_poser_mix(gait_poser *poser, const gait_clip_layer *layers, size_t count)
{
    const gait_rig *rig = poser->rig;
    rest(rig, poser->mix, poser->weights);
    float total = 0.0f;
    for (size_t i = 0; i < count; i++) {
        if (!(layers[i].weight > 0.0f) || layers[i].clip >= rig->clip_count) continue;
        total += layers[i].weight;
        add_layer(poser, layers[i], layers[i].weight / total);
    }
    for (uint32_t i = 0; i < rig->node_count; i++) {
        vec4 *parts = poser->mix[i].parts;
        mat4 own, parent;
        glm_quat_mat4(parts[GAIT_TRACK_ROTATION], own);
        glm_scale(own, parts[GAIT_TRACK_SCALE]);
        glm_vec3_copy(parts[GAIT_TRACK_TRANSLATION], own[3]);
        if (rig->nodes[i].parent >= 0) {
            memcpy(parent, poser->nodes[rig->nodes[i].parent].m, sizeof parent);
            glm_mat4_mul(parent, own, own);
        }
        memcpy(poser->nodes[i].m, own, sizeof own);
    }
}

static gait_vec3 transform(const float *m, gait_vec3 point)
{
    gait_vec3 out = v3_along(v3_from_floats(m + 12), v3_from_floats(m), point.x);
    out = v3_along(out, v3_from_floats(m + 4), point.y);
    return v3_along(out, v3_from_floats(m + 8), point.z);
}

static int compare_vertices(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static gait_vec3 morphed(const gait_poser *poser, const gait_part *part, size_t vertex)
{
    gait_vec3 point = v3_from_floats(&part->positions[vertex * 3]);
    for (uint32_t i = 0; i < part->target_count; i++) {
        const gait_morph_target *target = &part->targets[i];
        float weight = poser->weights[target->morph];
        if (weight == 0.0f) continue;
        const uint32_t *found = bsearch(&(uint32_t){(uint32_t)vertex}, target->vertices,
                                        target->count, sizeof *found, compare_vertices);
        if (!found) continue;
        const float *offset = &target->offsets[6 * (found - target->vertices)];
        point = v3_along(point, v3_from_floats(offset), (double)weight);
    }
    return point;
}

gait_vec3 gait_poser_vertex(const gait_poser *poser, const gait_part *part, size_t vertex)
{
    gait_vec3 point = morphed(poser, part, vertex), sum = GAIT_ZERO;
    if (part->skin < 0) return transform(poser->nodes[part->node < 0 ? 0 : part->node].m, point);

    const gait_skin *skin = &poser->rig->skins[part->skin];
    for (size_t i = vertex * 4; i < vertex * 4 + 4; i++) {
        if (part->weights[i] == 0.0f) continue;
        size_t index = part->joints[i];
        gait_vec3 bound = transform(&skin->inverse_binds[index * 16], point);
        sum = v3_along(sum, transform(poser->nodes[skin->nodes[index]].m, bound),
                       (double)part->weights[i]);
    }
    return sum;
}

bool gait_poser_locate(const gait_poser *poser, const char *word, gait_vec3 *middle)
{
    const gait_node *nodes = poser->rig->nodes;
    gait_vec3 sum = GAIT_ZERO;
    int count = 0;
    for (uint32_t i = 0; i < poser->rig->node_count; i++) {
        bool is_outermost =
            gait_contains(nodes[i].name, word) &&
            (nodes[i].parent < 0 || !gait_contains(nodes[nodes[i].parent].name, word));
        if (!is_outermost) continue;
        const float *m = poser->nodes[i].m;
        sum = v3_add(sum, v3((double)m[12], (double)m[13], (double)m[14]));
        count++;
    }
    if (count > 0) *middle = v3_scale(sum, 1.0 / count);
    return count > 0;
}
