/* Snapshots of the recent past, and the choice of which to keep. */
#ifndef GAIT_GAME_HISTORY_KEYFRAMES_H
#define GAIT_GAME_HISTORY_KEYFRAMES_H

#include "view/viewer.h"

/* History reaches this far back. Past gait_history_budget it keeps fewer copies of the state, so
 * that seeking is slower but reaches as far. Models that only the past has count too, and if they
 * take half of that, it reaches less far. */
enum { GAIT_HISTORY_SECONDS = 120 };

typedef struct {
    uint64_t tick, offset; /* in the journal */
    double time;
    bool edited;     /* taken after edits, and not straight after its tick */
    uint64_t models; /* stands for the model files that it holds */

    /* Most of the state is code and level, which do not change. So neighbours in the list share the
     * arena of `snapshot`, and each has only its own models and its difference from that arena. */
    gait_sim_snapshot snapshot;
    gait_text difference;
    gait_camera_snapshot camera;
} gait_keyframe;

enum { GAIT_SPARE_SNAPSHOTS = 16 };

/* With only `viewer` set, it is empty. */
typedef struct {
    gait_viewer *viewer;
    GAIT_ARRAY(gait_keyframe) list;             /* oldest first; the first is never `edited` */
    gait_snapshot spares[GAIT_SPARE_SNAPSHOTS]; /* fresh memory costs far more than a copy */
    size_t spare_count;
    gait_text scratch;    /* where a difference is made, before its size is known */
    int whole_copies_due; /* before a difference is tried again */
} gait_keyframes;

static inline const gait_keyframe *gait_keyframes_last(const gait_keyframes *keyframes)
{
    return &keyframes->list.items[keyframes->list.count - 1];
}

/* Fills in the snapshots, and may remove others to make room. False if there is no memory. */
bool gait_keyframes_add(gait_keyframes *keyframes, const gait_sim *sim, gait_keyframe keyframe);

void gait_keyframe_restore(const gait_keyframe *keyframe, gait_sim *sim);

void gait_keyframes_remove(gait_keyframes *keyframes, size_t index);

/* True if one should be taken straight after a tick that ends at `now`. */
bool gait_keyframes_due(const gait_keyframes *keyframes, double now);

/* Keeps fewer of the older ones, and none that history no longer needs. */
void gait_keyframes_age(gait_keyframes *keyframes, double now);

size_t gait_keyframes_bytes(const gait_keyframes *keyframes);
void gait_keyframes_free(gait_keyframes *keyframes);

#endif
