#include "import/figure/bind.h"

#include "base/math/quat.h"
#include "base/text/names.h"
#include "base/text/scan.h"
#include <string.h>

/* Where a node is in its model at rest. Bones are taken to be scaled alike on all axes. */
typedef struct {
    gait_vec3 position;
    gait_quat rotation;
    double scale;
} bone_frame;

typedef struct {
    int32_t match;    /* among the target's nodes, or -1 */
    unsigned tracked; /* a bit for each kind of track that the clip has for it */
    bool travels;     /* the clip moves it from its place on its parent */
    bool in_clip;     /* it has a match, and the clip has a track for it or for a match above it */
    bool is_top;      /* in the clip, where its parent is not */
} source_bone;

typedef struct {
    const gait_rig *source, *target;
    bone_frame *from, *to; /* for each of their nodes */
    source_bone *bones;
    bool axes_differ; /* of their bones, which then turn from rest as the source's do */
    double growth;    /* the target's size over the source's */
    gait_pool *pool, scratch;
} clip_binder;

static gait_quat quat_of(const float q[4])
{
    return (gait_quat){(double)q[0], (double)q[1], (double)q[2], (double)q[3]};
}

static bone_frame *rest_frames(const gait_rig *rig, gait_pool *pool)
{
    bone_frame *frames = gait_pool_take(pool, rig->node_count * sizeof *frames);
    for (uint32_t i = 0; frames && i < rig->node_count; i++) {
        const gait_node *node = &rig->nodes[i];
        bone_frame above = node->parent < 0 ? (bone_frame){GAIT_ZERO, GAIT_NO_ROTATION, 1.0}
                                            : frames[node->parent];
        gait_vec3 offset = gait_quat_rotate(above.rotation, v3_from_floats(node->translation));
        frames[i] = (bone_frame){v3_along(above.position, offset, above.scale),
                                 gait_quat_multiply(above.rotation, quat_of(node->rotation)),
                                 above.scale * v3_length(v3_from_floats(node->scale)) / sqrt(3.0)};
    }
    return frames;
}

/* Some exporters write Mixamo's "mixamorig1:Hips" as "mixamorig1_Hips" or "mixamorig1Hips". */
static const char *bare_name(const char *name)
{
    for (const char *mark; (mark = strpbrk(name, ":|"));) name = mark + 1;
    if (!gait_starts_with(name, "mixamorig")) return name;
    name += strlen("mixamorig");
    return name + strspn(name, "0123456789_");
}

/* Matches those that have no match yet. Of nodes with one name, the first of each rig are paired,
 * then the second, and so on. */
static bool match_names(clip_binder *b, bool bare, bool *taken)
{
    const gait_rig *target = b->target;
    gait_names names = {0};
    uint32_t *first = gait_pool_take(&b->scratch, target->node_count * sizeof *first); /* by name */
    uint32_t *next = gait_pool_take(&b->scratch, target->node_count * sizeof *next);   /* by node */
    bool good = first && next;
    for (uint32_t i = target->node_count - 1; good && i > 0; i--) {
        const char *name = bare ? bare_name(target->nodes[i].name) : target->nodes[i].name;
        if (taken[i] || !*name) continue;
        int32_t number = gait_names_add(&names, name);
        if (!(good = number >= 0)) break;
        next[i] = first[number];
        first[number] = i;
    }
    for (uint32_t i = 1; good && i < b->source->node_count; i++) {
        const char *name = b->source->nodes[i].name;
        int32_t number = gait_names_find(&names, bare ? bare_name(name) : name);
        if (b->bones[i].match >= 0 || number < 0 || first[number] == 0) continue;
        b->bones[i].match = (int32_t)first[number];
        taken[first[number]] = true;
        first[number] = next[first[number]];
    }
    gait_names_free(&names);
    return good;
}

static bool leaves_rest(const gait_track *track, const gait_node *node)
{
    gait_vec3 rest = v3_from_floats(node->translation);
    for (size_t i = 0; i < track->key_count; i++) {
        if (v3_distance(v3_from_floats(&track->values[3 * i]), rest) > 1e-3 * v3_length(rest))
            return true;
    }
    return false;
}

static void mark_bones(clip_binder *b, const gait_clip *clip)
{
    for (uint32_t i = 0; i < clip->track_count; i++) {
        const gait_track *track = &clip->tracks[i];
        if (track->kind == GAIT_TRACK_WEIGHT) continue;
        source_bone *bone = &b->bones[track->node];
        bone->tracked |= 1u << track->kind;
        bone->travels |= track->kind == GAIT_TRACK_TRANSLATION &&
                         leaves_rest(track, &b->source->nodes[track->node]);
    }
    for (uint32_t i = 1; i < b->source->node_count; i++) {
        source_bone *bone = &b->bones[i];
        bool parent_in_clip = b->bones[b->source->nodes[i].parent].in_clip;
        bone->in_clip = bone->match >= 0 && (bone->tracked || parent_in_clip);
        bone->is_top = bone->in_clip && !parent_in_clip;
    }
}

/* Compares the bones that end in the lower third of the target, or else all of them. */
static double measure_growth(const clip_binder *b)
{
    double low = HUGE_VAL, high = -HUGE_VAL, from[2] = {0}, to[2] = {0};
    for (uint32_t i = 1; i < b->source->node_count; i++) {
        if (!b->bones[i].in_clip) continue;
        low = gait_min(low, b->to[b->bones[i].match].position.y);
        high = gait_max(high, b->to[b->bones[i].match].position.y);
    }
    for (uint32_t i = 1; i < b->source->node_count; i++) {
        const source_bone *bone = &b->bones[i];
        if (!bone->in_clip || bone->is_top || bone->travels) continue;
        int32_t parent = b->source->nodes[i].parent;
        gait_vec3 end = b->to[bone->match].position;
        size_t group = end.y > low + (high - low) / 3.0;
        from[group] += v3_distance(b->from[i].position, b->from[parent].position);
        to[group] += v3_distance(end, b->to[b->bones[parent].match].position);
    }
    size_t group = !(from[0] > 0.0 && to[0] > 0.0);
    return from[group] > 0.0 && to[group] > 0.0 ? to[group] / from[group] : 1.0;
}

/* Where a bone lies on its parent does not change with the pose, so it shows the parent's axes. */
static bool compare_axes(const clip_binder *b)
{
    size_t compared = 0, unlike = 0;
    for (uint32_t i = 1; i < b->source->node_count; i++) {
        const source_bone *bone = &b->bones[i];
        if (!bone->in_clip || bone->is_top || bone->travels) continue;
        gait_vec3 from = v3_from_floats(b->source->nodes[i].translation);
        gait_vec3 to = v3_from_floats(b->target->nodes[bone->match].translation);
        compared++;
        unlike += v3_dot(from, to) < 0.5 * v3_length(from) * v3_length(to);
    }
    return 4 * unlike > compared;
}

/* What takes a bone's values from its parent in the source to its parent in the target. Rigs that
 * are alike differ by more than a scale only above the top bone. */
typedef struct {
    gait_quat turn, last_turn; /* before a rotation, and after it */
    gait_vec3 shift;
    double length, size;
} bone_change;

static bone_change change_for(const clip_binder *b, uint32_t node)
{
    int32_t match = b->bones[node].match;
    bone_frame from = b->from[b->source->nodes[node].parent],
               to = b->to[b->target->nodes[match].parent];
    bone_change change = {GAIT_NO_ROTATION, GAIT_NO_ROTATION, GAIT_ZERO,
                          b->growth * from.scale / to.scale, 1.0};
    gait_quat back = gait_quat_inverse(to.rotation);
    if (b->axes_differ || b->bones[node].is_top)
        change.turn = gait_quat_multiply(back, from.rotation);
    if (b->axes_differ)
        change.last_turn =
            gait_quat_multiply(gait_quat_inverse(b->from[node].rotation), b->to[match].rotation);
    if (b->bones[node].is_top) {
        change.shift = v3_scale(
            gait_quat_rotate(back, v3_sub(v3_scale(from.position, b->growth), to.position)),
            1.0 / to.scale);
        change.size = (b->to[match].scale / to.scale) / (b->from[node].scale / from.scale);
    }
    return change;
}

/* A copy of `count` values, or tangents, changed. A bone of no size gives zeros. */
static float *convert(gait_pool *pool, const float *values, size_t count, gait_track_kind kind,
                      bone_change change)
{
    size_t width = gait_track_width(kind);
    float *copy = values ? gait_pool_take(pool, count * width * sizeof *copy) : NULL;
    for (size_t at = 0; copy && at < count * width; at += width) {
        gait_quat q = {(double)values[at], 0, 0, 0};
        if (kind == GAIT_TRACK_ROTATION) {
            q = gait_quat_multiply(change.turn,
                                   gait_quat_multiply(quat_of(&values[at]), change.last_turn));
        } else if (kind != GAIT_TRACK_WEIGHT) {
            gait_vec3 v = v3_from_floats(&values[at]);
            v = kind == GAIT_TRACK_SCALE
                    ? v3_scale(v, change.size)
                    : v3_along(change.shift, gait_quat_rotate(change.turn, v), change.length);
            q = (gait_quat){v.x, v.y, v.z, 0};
        }
        const double parts[] = {q.x, q.y, q.z, q.w};
        for (size_t k = 0; k < width; k++)
            copy[at + k] = fabs(parts[k]) < 1e30 ? (float)parts[k] : 0.0f;
    }
    return copy;
}

static void add_track(clip_binder *b, gait_track track, bone_change change, gait_clip *bound)
{
    const float *times = track.times;
    track.times = gait_pool_take(b->pool, track.key_count * sizeof *times);
    if (track.times) memcpy(track.times, times, track.key_count * sizeof *times);
    track.values = convert(b->pool, track.values, track.key_count, track.kind, change);
    change.shift = GAIT_ZERO;
    track.tangents =
        convert(b->pool, track.tangents, 2 * (size_t)track.key_count, track.kind, change);
    bound->tracks[bound->track_count++] = track;
}

static void bind_weight(clip_binder *b, gait_track track, gait_clip *bound)
{
    const char *name = b->source->morphs[track.morph].name;
    int32_t node = b->bones[track.node].match;
    for (uint32_t i = 0; i < b->target->morph_count; i++) {
        const gait_morph *morph = &b->target->morphs[i];
        if ((int32_t)morph->node != node || strcmp(morph->name, name) != 0) continue;
        track.node = morph->node;
        track.morph = i;
        add_track(b, track, (bone_change){0}, bound);
        return;
    }
}

static void bind_track(clip_binder *b, gait_track track, gait_clip *bound)
{
    if (track.kind == GAIT_TRACK_WEIGHT) {
        bind_weight(b, track, bound);
        return;
    }
    const source_bone *bone = &b->bones[track.node];
    if (!bone->in_clip || (track.kind == GAIT_TRACK_TRANSLATION && !bone->is_top && !bone->travels))
        return;
    bone_change change = change_for(b, track.node);
    track.node = (uint32_t)bone->match;
    add_track(b, track, change, bound);
}

static void bind_tracks(clip_binder *b, const gait_clip *clip, gait_clip *bound)
{
    for (uint32_t i = 0; i < clip->track_count; i++) bind_track(b, clip->tracks[i], bound);

    /* An exporter may give a bone that never turns no track, and leave it turned at rest. */
    for (uint32_t i = 1; i < b->source->node_count; i++) {
        if (b->bones[i].tracked & 1u << GAIT_TRACK_ROTATION) continue;
        gait_track still = {i, GAIT_TRACK_ROTATION, 1, &(float){0.0f},
                            .values = b->source->nodes[i].rotation};
        bind_track(b, still, bound);
    }
}

bool gait_clip_bind(const gait_rig *source, const gait_clip *clip, const gait_rig *target,
                    gait_pool *pool, gait_clip *bound)
{
    *bound = (gait_clip){.name = "", .duration = clip->duration};
    if (target->node_count == 0) return true;
    clip_binder b = {source, target, .pool = pool};
    b.from = rest_frames(source, &b.scratch);
    b.to = rest_frames(target, &b.scratch);
    b.bones = gait_pool_take(&b.scratch, source->node_count * sizeof *b.bones);
    bool *taken = gait_pool_take(&b.scratch, target->node_count * sizeof *taken);
    bound->tracks =
        gait_pool_take(pool, (clip->track_count + source->node_count) * sizeof *bound->tracks);
    bool good = b.from && b.to && b.bones && taken && bound->tracks;
    for (uint32_t i = 0; good && i < source->node_count; i++) b.bones[i].match = -1;
    good = good && match_names(&b, false, taken) && match_names(&b, true, taken);
    if (good) {
        mark_bones(&b, clip);
        b.axes_differ = compare_axes(&b);
        b.growth = measure_growth(&b);
        bind_tracks(&b, clip, bound);
    }
    gait_pool_free(&b.scratch);
    return good && !pool->failed;
}
