#include "import/fbx/clips.h"

#include "import/fbx/take.h"
#include <stdlib.h>

/* Keys as close as a film's frames are samples already, and angles may flip between two of them. */
static const double BAKED_GAP = 1.0 / 23.0, SAMPLE_GAP = 1.0 / 60.0;

/* How far beside a step its other side is read, in seconds. */
static const double INSTANT = 1e-6;

enum { MAX_SAMPLES_IN_GAP = 600, MAX_SAMPLES = 20000000, PARENTS_SCALE = 3 };

/* A step gives two samples with one `time`, read on either side of it. */
typedef struct {
    double time, read_at;
} sample_time;

typedef struct {
    const gait_fbx_skeleton *skeleton;
    gait_importer *importer;
    gait_fbx_take take;
    const char *name;
    GAIT_ARRAY(sample_time) marks, samples;
    GAIT_ARRAY(gait_track) tracks;
    size_t samples_taken;
} clip_baker;

static void add_mark(clip_baker *b, double time, double shift)
{
    if (time + shift < b->take.start || time + shift > b->take.end) return;
    gait_importer_note_memory(b->importer,
                              !gait_array_push(NULL, &b->marks, (sample_time){time, time + shift}));
}

static void mark_keys(clip_baker *b, const gait_fbx_curve *curve)
{
    for (size_t i = 0; i < curve->count; i++) {
        const gait_fbx_key *key = &curve->keys[i];
        add_mark(b, key->time, 0.0);
        if (key->segment == GAIT_FBX_HOLD_NEXT) add_mark(b, key->time, INSTANT);
        if (i > 0 && key[-1].segment == GAIT_FBX_HOLD) add_mark(b, key->time, -INSTANT);
    }
}

static int compare_times(const void *left, const void *right)
{
    const sample_time *a = left, *b = right;
    if (a->time != b->time) return a->time < b->time ? -1 : 1;
    return (a->read_at > b->read_at) - (a->read_at < b->read_at);
}

static bool add_samples_up_to(clip_baker *b, sample_time mark)
{
    double from = b->samples.count > 0 ? b->samples.items[b->samples.count - 1].time : mark.time;
    double gap = mark.time - from;
    size_t steps =
        gap > BAKED_GAP ? (size_t)gait_min(ceil(gap / SAMPLE_GAP), MAX_SAMPLES_IN_GAP) : 1;
    if ((b->samples_taken += steps) > MAX_SAMPLES) {
        return gait_refuse_size(b->importer, gait_whole_file(b->importer),
                                "a file's clips are limited to %d keys", MAX_SAMPLES);
    }
    if (!gait_array_reserve(NULL, &b->samples, b->samples.count + steps))
        return gait_refuse_memory(b->importer);
    for (size_t i = 1; i < steps; i++) {
        double time = from + gap * (double)i / (double)steps;
        b->samples.items[b->samples.count++] = (sample_time){time, time};
    }
    b->samples.items[b->samples.count++] = mark;
    return true;
}

static bool choose_samples(clip_baker *b, const gait_fbx_property *properties, size_t count)
{
    b->marks.count = b->samples.count = 0;
    add_mark(b, b->take.start, 0.0);
    add_mark(b, b->take.end, 0.0);
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < 3 * properties[i].count; k++)
            mark_keys(b, &properties[i].drivers[k / 3]->curves[k % 3]);
    }
    if (gait_importer_pool(b->importer)->failed) return gait_refuse_memory(b->importer);
    const sample_time *marks = b->marks.items;
    qsort(b->marks.items, b->marks.count, sizeof *marks, compare_times);
    for (size_t i = 0; i < b->marks.count; i++) {
        if (i > 0 && compare_times(&marks[i - 1], &marks[i]) == 0) continue;
        if (!add_samples_up_to(b, marks[i])) return false;
    }
    return true;
}

/* With a key for each sample, and its values still to be filled. */
static bool start_track(clip_baker *b, gait_track *track)
{
    gait_pool *pool = gait_importer_pool(b->importer);
    track->key_count = (uint32_t)b->samples.count;
    track->times = gait_pool_take(pool, track->key_count * sizeof(float));
    track->values =
        gait_pool_take(pool, track->key_count * gait_track_width(track->kind) * sizeof(float));
    if (pool->failed) return gait_refuse_memory(b->importer);
    for (size_t i = 0; i < track->key_count; i++)
        track->times[i] = (float)(b->samples.items[i].time - b->take.start);
    return true;
}

static bool finish_track(clip_baker *b, gait_track track)
{
    size_t width = gait_track_width(track.kind);
    bool moves = false;
    for (size_t i = width; i < width * track.key_count; i++)
        moves |= track.values[i] != track.values[i % width];
    if (!moves) track.key_count = 1;
    return gait_array_push(NULL, &b->tracks, track) || gait_refuse_memory(b->importer);
}

static bool bake_node(clip_baker *b, uint32_t index)
{
    const gait_fbx_node *node = &b->skeleton->nodes.items[index],
                        *parent = &b->skeleton->nodes.items[node->parent];
    gait_fbx_property properties[4];
    gait_track tracks[3];
    size_t drivers = 0;
    for (gait_track_kind kind = 0; kind <= GAIT_TRACK_SCALE; kind++) {
        properties[kind] = gait_fbx_take_property(
            &b->take, node->model, gait_fbx_animated_properties[kind], node->transform.rest[kind]);
        tracks[kind] = (gait_track){.node = index, .kind = kind};
        drivers += properties[kind].count;
    }
    properties[PARENTS_SCALE] = gait_fbx_take_property(
        &b->take, node->transform.undoes_parents_scale ? parent->model : NULL,
        gait_fbx_animated_properties[GAIT_TRACK_SCALE], parent->transform.rest[GAIT_TRACK_SCALE]);
    if (drivers + properties[PARENTS_SCALE].count == 0) return true;
    if (!choose_samples(b, properties, 4) || !start_track(b, &tracks[0]) ||
        !start_track(b, &tracks[1]) || !start_track(b, &tracks[2])) {
        return false;
    }
    for (size_t i = 0; i < b->samples.count; i++) {
        gait_vec3 values[4];
        for (size_t k = 0; k < 4; k++)
            values[k] = gait_fbx_property_at(&properties[k], b->samples.items[i].read_at);
        gait_fbx_pose pose = gait_fbx_pose_of(&node->transform, values, values[PARENTS_SCALE]);
        for (gait_track_kind kind = 0; kind <= GAIT_TRACK_SCALE; kind++) {
            float *value = &tracks[kind].values[i * gait_track_width(kind)];
            if (gait_fbx_pose_value(b->skeleton->document, pose, kind, value)) continue;
            return gait_refuse(b->importer, gait_whole_file(b->importer),
                               "in the clip '%.100s', a key of '%.100s' is NaN or infinite",
                               b->name, node->model->name);
        }
    }
    return finish_track(b, tracks[0]) && finish_track(b, tracks[1]) && finish_track(b, tracks[2]);
}

static bool bake_morph(clip_baker *b, uint32_t index)
{
    const gait_fbx_morph *morph = &b->skeleton->morphs.items[index];
    gait_fbx_property percent =
        gait_fbx_take_property(&b->take, morph->channel, "DeformPercent", GAIT_ZERO);
    if (percent.count == 0 || percent.drivers[0]->curves[0].count == 0) return true;
    gait_track track = {.node = morph->node, .kind = GAIT_TRACK_WEIGHT, .morph = index};
    if (!choose_samples(b, &percent, 1) || !start_track(b, &track)) return false;
    for (size_t i = 0; i < track.key_count; i++) {
        track.values[i] = gait_fbx_morph_weight(
            morph, gait_fbx_property_at(&percent, b->samples.items[i].read_at).x);
    }
    return finish_track(b, track);
}

static bool bake_take(clip_baker *b, const gait_fbx_object *stack, gait_clip *clip)
{
    b->name = stack->name;
    bool good = gait_fbx_take_read(&b->take, b->skeleton->document, stack);
    for (uint32_t i = 1; good && i < b->skeleton->nodes.count; i++) good = bake_node(b, i);
    for (uint32_t i = 0; good && i < b->skeleton->morphs.count; i++) good = bake_morph(b, i);
    if (good && b->tracks.count > 0) {
        *clip = (gait_clip){gait_importer_string(b->importer, stack->name),
                            (float)(b->take.end - b->take.start),
                            gait_pool_adopt_array(gait_importer_pool(b->importer), &b->tracks),
                            (uint32_t)b->tracks.count};
        memset(&b->tracks, 0, sizeof b->tracks);
    }
    gait_fbx_take_free(&b->take);
    return good;
}

bool gait_fbx_add_clips(const gait_fbx_skeleton *skeleton)
{
    const gait_fbx_document *document = skeleton->document;
    clip_baker b = {.skeleton = skeleton, .importer = document->tree.importer};
    GAIT_ARRAY(gait_clip) clips = {0};
    bool good = true;
    for (size_t i = 0; good && i < document->objects.count; i++) {
        if (!gait_fbx_is(&document->objects.items[i], "AnimationStack")) continue;
        gait_clip clip = {0};
        good = bake_take(&b, &document->objects.items[i], &clip) &&
               (clip.track_count == 0 || gait_array_push(NULL, &clips, clip) ||
                gait_refuse_memory(b.importer));
    }
    gait_rig *rig = &gait_importer_model(b.importer)->rig;
    rig->clip_count = (uint32_t)clips.count;
    rig->clips = gait_pool_adopt_array(gait_importer_pool(b.importer), &clips);
    gait_array_free(NULL, &b.marks);
    gait_array_free(NULL, &b.samples);
    gait_array_free(NULL, &b.tracks);
    return good;
}
