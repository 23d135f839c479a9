#include "import/gltf/clips.h"

#include "base/memory/memory.h"
#include "import/common/rig.h"
#include <stdio.h>

/* By gait_track_kind. */
static const char *const PATHS[] = {"translation", "rotation", "scale", "weights"};

/* What one block of memory costs beyond its contents, near enough. */
enum { BLOCK_BYTES = 64 };

typedef GAIT_ARRAY(gait_track) track_list;

/* A sampler. A cubic one has three outputs for each key: a tangent, the value and a tangent. */
typedef struct {
    const char *place;
    gait_gltf_array times, outputs;
    bool stepped, cubic;
    size_t lanes; /* values in one output: one for each morph, or else 1 */
} channel_keys;

/* False if it is not finite. */
static bool read_output(const channel_keys *keys, size_t output, size_t lane, size_t width,
                        float *out)
{
    gait_gltf_array_floats(&keys->outputs, output * keys->lanes + lane, out, width);
    float sum = 0.0f;
    for (size_t k = 0; k < width; k++) sum += out[k];
    return isfinite(sum);
}

static bool read_value(const channel_keys *keys, size_t key, size_t lane, gait_track_kind kind,
                       float *out)
{
    return read_output(keys, keys->cubic ? 3 * key + 1 : key, lane, gait_track_width(kind), out) &&
           (kind != GAIT_TRACK_ROTATION || gait_rotation_make_unit(out));
}

/* A stepped track gets two keys at each time: the value before, and the value after. */
static bool read_key(const channel_keys *keys, size_t lane, size_t i, gait_track *track)
{
    size_t width = gait_track_width(track->kind);
    float time = 0.0f;
    gait_gltf_array_floats(&keys->times, keys->stepped ? (i + 1) / 2 : i, &time, 1);
    track->times[i] = fmaxf(time, i > 0 ? track->times[i - 1] : 0.0f);
    return fabsf(time) < 1e9f &&
           read_value(keys, keys->stepped ? i / 2 : i, lane, track->kind,
                      &track->values[i * width]) &&
           (!keys->cubic ||
            (read_output(keys, 3 * i, lane, width, &track->tangents[2 * i * width]) &&
             read_output(keys, 3 * i + 2, lane, width, &track->tangents[(2 * i + 1) * width])));
}

static bool add_track(gait_gltf *gltf, const channel_keys *keys, size_t lane, gait_track track,
                      track_list *tracks)
{
    gait_pool *pool = gait_importer_pool(gltf->importer);
    size_t count = keys->stepped ? 2 * keys->times.count - 1 : keys->times.count;
    size_t width = gait_track_width(track.kind), floats = 1 + (keys->cubic ? 3 : 1) * width;
    if (!gait_gltf_count_unpacked(gltf, keys->place,
                                  (uint64_t)count * floats * sizeof(float) + sizeof track +
                                      BLOCK_BYTES))
        return false;
    track.key_count = (uint32_t)count;
    track.times = gait_pool_take(pool, count * floats * sizeof(float));
    if (!track.times) return gait_refuse_memory(gltf->importer);
    track.values = track.times + count;
    track.tangents = keys->cubic ? track.values + count * width : NULL;
    for (size_t i = 0; i < count; i++) {
        if (read_key(keys, lane, i, &track)) continue;
        return gait_gltf_refuse(
            gltf, "%s: key %zu for the %s of '%.100s' is NaN, infinite or of no length",
            keys->place, keys->stepped ? i / 2 : i, PATHS[track.kind],
            gait_importer_model(gltf->importer)->rig.nodes[track.node].name);
    }
    return gait_array_push(NULL, tracks, track) || gait_refuse_memory(gltf->importer);
}

static bool find_keys(gait_gltf_accessors *accessors, const json_t *sampler, gait_track_kind kind,
                      channel_keys *keys)
{
    gait_gltf *gltf = accessors->gltf;
    if (!gait_gltf_array_of(accessors, keys->place, sampler, "input", &keys->times) ||
        !gait_gltf_array_of(accessors, keys->place, sampler, "output", &keys->outputs))
        return false;
    if (!keys->times.bytes || !keys->outputs.bytes) {
        return gait_gltf_refuse(gltf, "%s: its sampler is not there, or has no input or output",
                                keys->place);
    }
    keys->stepped = strcmp(gait_gltf_text(sampler, "interpolation"), "STEP") == 0;
    keys->cubic = strcmp(gait_gltf_text(sampler, "interpolation"), "CUBICSPLINE") == 0;
    uint64_t needed = (uint64_t)keys->times.count * (keys->cubic ? 3 : 1) * keys->lanes;
    return (keys->outputs.width == gait_track_width(kind) && keys->outputs.count >= needed) ||
           gait_gltf_refuse(gltf, "%s: its output is not the %s at each of its %zu times",
                            keys->place, PATHS[kind], keys->times.count);
}

/* One that moves something else, such as a material or a node of another scene, is passed over. */
static bool add_channel(const gait_gltf_tree *tree, const uint32_t *first_morphs, const char *place,
                        const json_t *samplers, const json_t *channel, track_list *tracks)
{
    const json_t *target = json_object_get(channel, "target");
    const gait_gltf_node *node = gait_gltf_tree_find(tree, json_object_get(target, "node"));
    size_t kind = 0;
    while (kind < GAIT_COUNT(PATHS) && strcmp(gait_gltf_text(target, "path"), PATHS[kind]) != 0)
        kind++;
    if (!node || kind == GAIT_COUNT(PATHS)) return true;

    gait_track track = {(uint32_t)(node - tree->nodes.items) + 1, .kind = (gait_track_kind)kind};
    uint32_t first = first_morphs[track.node];
    bool is_weight = track.kind == GAIT_TRACK_WEIGHT;
    channel_keys keys = {place, .lanes = is_weight ? first_morphs[track.node + 1] - first : 1};
    int64_t index = gait_gltf_number(channel, "sampler", GAIT_GLTF_ABSENT);
    if (keys.lanes == 0) return true;
    if (!find_keys(tree->accessors, index < 0 ? NULL : json_array_get(samplers, (size_t)index),
                   track.kind, &keys))
        return false;
    for (uint32_t lane = 0; keys.times.count > 0 && lane < keys.lanes; lane++) {
        if (is_weight) track.morph = first + lane;
        if (!add_track(tree->gltf, &keys, lane, track, tracks)) return false;
    }
    return true;
}

static bool read_clip(const gait_gltf_tree *tree, const uint32_t *first_morphs, uint32_t index,
                      gait_clip *clip)
{
    gait_gltf *gltf = tree->gltf;
    const json_t *json = gait_gltf_item(gltf, "animations", index),
                 *channels = json_object_get(json, "channels");
    const char *name = gait_gltf_text(json, "name");
    track_list tracks = {0};
    bool good = gait_importer_progress(gltf->importer, 1.0);
    for (size_t i = 0; good && i < json_array_size(channels); i++) {
        char place[200];
        snprintf(place, sizeof place, "animations[%u].channels[%zu]%s", (unsigned)index, i,
                 gait_gltf_label_of(json).text);
        good = add_channel(tree, first_morphs, place, json_object_get(json, "samplers"),
                           json_array_get(channels, i), &tracks);
    }
    *clip = (gait_clip){gait_importer_string(gltf->importer, name), 0.0f, tracks.items,
                        (uint32_t)tracks.count};
    for (size_t i = 0; i < tracks.count; i++) {
        clip->duration =
            fmaxf(clip->duration, tracks.items[i].times[tracks.items[i].key_count - 1]);
    }
    gait_clip_start_at_zero(clip);
    clip->tracks = gait_pool_adopt_array(gait_importer_pool(gltf->importer), &tracks);
    return good;
}

bool gait_gltf_add_clips(const gait_gltf_tree *tree, const uint32_t *first_morphs)
{
    gait_gltf *gltf = tree->gltf;
    gait_pool *pool = gait_importer_pool(gltf->importer);
    gait_rig *rig = &gait_importer_model(gltf->importer)->rig;
    rig->clip_count = (uint32_t)json_array_size(json_object_get(gltf->root, "animations"));
    rig->clips = gait_pool_take(pool, rig->clip_count * sizeof *rig->clips);
    if (pool->failed) return gait_refuse_memory(gltf->importer);
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        if (!read_clip(tree, first_morphs, i, &rig->clips[i])) return false;
    }
    return true;
}
