#include "import/assimp/clips.h"

#include "import/common/rig.h"

static const double USUAL_TICKS_PER_SECOND = 25.0;

/* By gait_track_kind. */
static const char *const KINDS[] = {"translation", "rotation", "scale"};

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
        memcpy(value, (float[]){q.x, q.y, q.z, q.w}, 4 * sizeof *value);
        return gait_rotation_make_unit(value) ? channel->mRotationKeys[index].mTime : (double)NAN;
    }
    const struct aiVectorKey *key =
        kind == GAIT_TRACK_SCALE ? &channel->mScalingKeys[index] : &channel->mPositionKeys[index];
    memcpy(value, (float[]){key->mValue.x, key->mValue.y, key->mValue.z}, 3 * sizeof *value);
    return isfinite(value[0] + value[1] + value[2]) ? key->mTime : (double)NAN;
}

static bool read_keys(const struct aiNodeAnim *channel, double rate, gait_track *track)
{
    size_t width = gait_track_width(track->kind);
    for (uint32_t i = 0; i < track->key_count; i++) {
        double time = read_key(channel, track->kind, i, &track->values[width * i]) / rate;
        if (!(fabs(time) < 1e9)) return false;
        track->times[i] = fmaxf((float)time, i > 0 ? track->times[i - 1] : 0.0f);
    }
    return true;
}

static bool add_tracks(gait_assimp_scene *scene, const struct aiNodeAnim *channel, double rate,
                       gait_clip *clip)
{
    gait_importer *importer = scene->importer;
    int32_t node = gait_assimp_rig_node(scene, &channel->mNodeName);
    for (gait_track_kind kind = 0; node >= 0 && kind <= GAIT_TRACK_SCALE; kind++) {
        unsigned count = key_count(channel, kind);
        if (count == 0) continue;

        gait_track track = {(uint32_t)node, kind, .key_count = count};
        track.times = gait_pool_take(gait_importer_pool(importer), track.key_count * sizeof(float));
        track.values =
            gait_pool_take(gait_importer_pool(importer), 4 * sizeof(float) * track.key_count);
        if (!track.times || !track.values) return gait_refuse_memory(importer);
        if (!read_keys(channel, rate, &track)) {
            return gait_refuse(importer, gait_whole_file(importer),
                               "in the clip '%.100s', a key for the %s of '%.100s' is NaN, "
                               "infinite or of no length",
                               clip->name, KINDS[kind],
                               gait_importer_model(importer)->rig.nodes[node].name);
        }
        clip->duration = fmaxf(clip->duration, track.times[track.key_count - 1]);
        clip->tracks[clip->track_count++] = track;
    }
    return true;
}

static bool read_clip(gait_assimp_scene *scene, unsigned index, gait_clip *clip)
{
    gait_importer *importer = scene->importer;
    const struct aiAnimation *source = scene->source->mAnimations[index];
    double rate = source->mTicksPerSecond > 0.0 ? source->mTicksPerSecond : USUAL_TICKS_PER_SECOND;
    clip->name = gait_importer_string(importer, source->mName.data);
    clip->tracks =
        gait_pool_take(gait_importer_pool(importer), 3 * sizeof(gait_track) * source->mNumChannels);

    if (gait_importer_pool(importer)->failed) return gait_refuse_memory(importer);
    for (unsigned i = 0; i < source->mNumChannels; i++) {
        if (!add_tracks(scene, source->mChannels[i], rate, clip)) return false;
    }
    gait_clip_start_at_zero(clip);
    return true;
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
