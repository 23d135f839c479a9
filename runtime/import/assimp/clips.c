#include "import/assimp/clips.h"

#include <stdio.h>

static const double USUAL_TICKS_PER_SECOND = 25.0;

/* By gait_track_kind. */
static const char *const GLTF_PATHS[] = {"translation", "rotation", "scale"};

/* Marks, by node and kind, the tracks that jump from key to key, which assimp does not pass on. */
static bool find_stepped(const gait_assimp_scene *scene, size_t clip, gait_names *stepped)
{
    const json_t *animation = json_array_get(json_object_get(scene->gltf, "animations"), clip);
    const json_t *channels = json_object_get(animation, "channels");
    for (size_t i = 0; i < json_array_size(channels); i++) {
        json_int_t sampler, node;
        const char *path, *interpolation;
        if (json_unpack(json_array_get(channels, i), "{s:I, s:{s:I, s:s}}", "sampler", &sampler,
                        "target", "node", &node, "path", &path) != 0 ||
            json_unpack(json_array_get(json_object_get(animation, "samplers"), (size_t)sampler),
                        "{s:s}", "interpolation", &interpolation) != 0 ||
            strcmp(interpolation, "STEP") != 0) {
            continue;
        }
        char key[64];
        snprintf(key, sizeof key, "%lld %.20s", (long long)node, path);
        if (gait_names_add(stepped, key) < 0) return false;
    }
    return true;
}

static unsigned key_count(const struct aiNodeAnim *channel, gait_track_kind kind)
{
    if (kind == GAIT_TRACK_TRANSLATION) return channel->mNumPositionKeys;
    return kind == GAIT_TRACK_ROTATION ? channel->mNumRotationKeys : channel->mNumScalingKeys;
}

/* Returns the key's time in ticks, or NaN if its value is unusable. */
static double read_key(const struct aiNodeAnim *channel, gait_track_kind kind, unsigned index,
                       float *value)
{
    if (kind == GAIT_TRACK_ROTATION) {
        struct aiQuaternion q = channel->mRotationKeys[index].mValue;
        float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
        if (!(length > 1e-6f && length < 1e6f)) return (double)NAN;
        memcpy(value, (float[]){q.x / length, q.y / length, q.z / length, q.w / length},
               4 * sizeof *value);
        return channel->mRotationKeys[index].mTime;
    }
    const struct aiVectorKey *key =
        kind == GAIT_TRACK_SCALE ? &channel->mScalingKeys[index] : &channel->mPositionKeys[index];
    memcpy(value, (float[]){key->mValue.x, key->mValue.y, key->mValue.z}, 3 * sizeof *value);
    return isfinite(value[0] + value[1] + value[2]) ? key->mTime : (double)NAN;
}

/* A stepped track gets two keys at each time: the value before, and the value after. */
static bool read_keys(const struct aiNodeAnim *channel, double rate, bool stepped,
                      gait_track *track)
{
    size_t width = track->kind == GAIT_TRACK_ROTATION ? 4 : 3;
    for (uint32_t i = 0; i < track->key_count; i++) {
        float unused[4];
        double time = read_key(channel, track->kind, stepped ? (i + 1) / 2 : i, unused) / rate;
        read_key(channel, track->kind, stepped ? i / 2 : i, &track->values[width * i]);
        if (!(fabs(time) < 1e9)) return false;
        track->times[i] = fmaxf((float)time, i > 0 ? track->times[i - 1] : 0.0f);
    }
    return true;
}

static bool add_tracks(gait_assimp_scene *scene, const struct aiNodeAnim *channel, double rate,
                       const gait_names *stepped_tracks, gait_clip *clip)
{
    gait_importer *importer = scene->importer;
    int32_t node = gait_assimp_rig_node(scene, &channel->mNodeName);
    for (gait_track_kind kind = 0; node >= 0 && kind <= GAIT_TRACK_SCALE; kind++) {
        unsigned count = key_count(channel, kind);
        if (count == 0) continue;
        char key[64];
        snprintf(key, sizeof key, "%.30s %s", channel->mNodeName.data, GLTF_PATHS[kind]);
        bool stepped = gait_names_find(stepped_tracks, key) >= 0;

        gait_track track = {(uint32_t)node, kind, .key_count = stepped ? 2 * count - 1 : count};
        track.times = gait_pool_take(gait_importer_pool(importer), track.key_count * sizeof(float));
        track.values =
            gait_pool_take(gait_importer_pool(importer), 4 * sizeof(float) * track.key_count);
        if (!track.times || !track.values) return gait_refuse_memory(importer);
        if (!read_keys(channel, rate, stepped, &track)) {
            return gait_refuse(importer, gait_whole_file(importer),
                               "in the clip '%.100s', a key for the %s of '%.100s' is NaN, "
                               "infinite or of no length",
                               clip->name, GLTF_PATHS[kind],
                               gait_importer_model(importer)->rig.nodes[node].name);
        }
        clip->duration = fmaxf(clip->duration, track.times[track.key_count - 1]);
        clip->tracks[clip->track_count++] = track;
    }
    return true;
}

/* Blender's clips start at its frame 1, and a loop would stand still until then on every round.
 * A track of one key holds a pose, and its time means nothing. */
static void start_at_zero(gait_clip *clip)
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

static bool read_clip(gait_assimp_scene *scene, unsigned index, gait_clip *clip)
{
    gait_importer *importer = scene->importer;
    const struct aiAnimation *source = scene->source->mAnimations[index];
    double rate = source->mTicksPerSecond > 0.0 ? source->mTicksPerSecond : USUAL_TICKS_PER_SECOND;
    clip->name = gait_importer_string(importer, source->mName.data);
    clip->tracks =
        gait_pool_take(gait_importer_pool(importer), 3 * sizeof(gait_track) * source->mNumChannels);

    gait_names stepped = {0};
    bool good = (!gait_importer_pool(importer)->failed && find_stepped(scene, index, &stepped)) ||
                gait_refuse_memory(importer);
    for (unsigned i = 0; good && i < source->mNumChannels; i++) {
        good = add_tracks(scene, source->mChannels[i], rate, &stepped, clip);
    }
    gait_names_free(&stepped);
    if (good) start_at_zero(clip);
    return good;
}

bool gait_assimp_add_clips(gait_assimp_scene *scene)
{
    gait_importer *importer = scene->importer;
    gait_rig *rig = &gait_importer_model(importer)->rig;
    rig->clip_count = scene->source->mNumAnimations;
    rig->clips = gait_pool_take(gait_importer_pool(importer), rig->clip_count * sizeof *rig->clips);
    if (gait_importer_pool(importer)->failed) return gait_refuse_memory(importer);
    for (uint32_t i = 0; i < rig->clip_count; i++) {
        if (!read_clip(scene, i, &rig->clips[i])) return false;
    }
    return true;
}
