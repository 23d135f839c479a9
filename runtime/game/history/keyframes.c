#include "game/history/keyframes.h"

#include "base/system/budgets.h"
#include "sim/difference.h"
#include "sim/scene/entities.h"
#include <stdlib.h>
#include <string.h>

/* The recent past is gone back to most, so it has the most keyframes. */
static const double KEYFRAME_SECONDS = 1.0 - 1e-9;
static const double RECENT_SECONDS = 12.0, OLDER_KEYFRAME_SECONDS = 4.5;

enum { MIN_KEYFRAMES = 3, MAX_KEYFRAMES = 44 };

/* A game that changes most of its state goes on doing so, and then comparing is wasted. */
enum { WHOLE_COPIES_IN_A_ROW = 8 };

static bool shares_with_previous(const gait_keyframes *keyframes, size_t index)
{
    const gait_keyframe *list = keyframes->list.items;
    return index > 0 && index < keyframes->list.count &&
           list[index].snapshot.arena.bytes == list[index - 1].snapshot.arena.bytes;
}

static void keep_spare(gait_keyframes *keyframes, gait_snapshot *arena)
{
    if (keyframes->spare_count < GAIT_SPARE_SNAPSHOTS) {
        keyframes->spares[keyframes->spare_count++] = *arena;
    } else {
        gait_snapshot_free(arena);
    }
}

void gait_keyframes_remove(gait_keyframes *keyframes, size_t index)
{
    gait_keyframe *keyframe = &keyframes->list.items[index];
    gait_sim_snapshot_empty(&keyframe->snapshot);
    gait_text_free(&keyframe->difference);
    gait_camera_snapshot_free(keyframes->viewer, &keyframe->camera);
    if (!shares_with_previous(keyframes, index) && !shares_with_previous(keyframes, index + 1))
        keep_spare(keyframes, &keyframe->snapshot.arena);
    memmove(keyframe, keyframe + 1, (--keyframes->list.count - index) * sizeof *keyframe);
}

/* Of the models that the last keyframe does not have. */
static size_t old_model_bytes(const gait_keyframes *keyframes)
{
    const gait_keyframe *list = keyframes->list.items;
    size_t bytes = 0, count = keyframes->list.count;
    gait_hold_mark(list[count - 1].snapshot.models);
    for (size_t i = 0; i < count; i++) bytes += gait_hold_mark(list[i].snapshot.models);
    for (size_t i = 0; i < count; i++) gait_hold_clear_marks(list[i].snapshot.models);
    return bytes;
}

size_t gait_keyframes_bytes(const gait_keyframes *keyframes)
{
    size_t bytes = old_model_bytes(keyframes) + keyframes->scratch.capacity;
    for (size_t i = 0; i < keyframes->spare_count; i++) bytes += keyframes->spares[i].capacity;
    for (size_t i = 0; i < keyframes->list.count; i++) {
        const gait_keyframe *keyframe = &keyframes->list.items[i];
        bytes += keyframe->difference.capacity;
        if (!shares_with_previous(keyframes, i)) bytes += keyframe->snapshot.arena.capacity;
    }
    return bytes;
}

/* How much longer a seek would take without it. It may also be all that keeps an old model. */
static double worth(const gait_keyframe *keyframe)
{
    if (keyframe->models != keyframe[-1].models) return GAIT_HISTORY_SECONDS / 4.0;
    return keyframe->edited ? 0.0 : keyframe[1].time - keyframe[-1].time;
}

/* Starts history at the next keyframe that can be the first, unless that is in the recent past. */
static bool shorten(gait_keyframes *keyframes)
{
    const gait_keyframe *list = keyframes->list.items, *last = gait_keyframes_last(keyframes);
    size_t first = 1;
    while (&list[first] < last && list[first].edited) first++;
    if (list[first].time > last->time - RECENT_SECONDS) return false;
    while (first-- > 0) gait_keyframes_remove(keyframes, 0);
    return true;
}

/* Removes those that are missed least, leaving the last. */
static void thin_out(gait_keyframes *keyframes)
{
    /* Running through the save of a big model again would take seconds, so the oldest go first. */
    while (old_model_bytes(keyframes) > gait_history_budget() / 2 && shorten(keyframes)) {
    }
    const gait_keyframe *list = keyframes->list.items;
    while (keyframes->list.count > MIN_KEYFRAMES) {
        bool too_big = gait_keyframes_bytes(keyframes) > gait_history_budget();
        if (!too_big && keyframes->list.count <= MAX_KEYFRAMES) return;
        if (too_big && keyframes->spare_count > 0) {
            gait_snapshot_free(&keyframes->spares[--keyframes->spare_count]);
            continue;
        }
        size_t chosen = 1;
        for (size_t i = 2; i + 1 < keyframes->list.count; i++) {
            if (worth(&list[i]) < worth(&list[chosen])) chosen = i;
        }
        gait_keyframes_remove(keyframes, chosen);
    }
}

/* Sizes come in steps of about 5%, so that one serves again as the arena grows a little. Many near
 * sizes would leave the C library's heap full of holes. */
static gait_snapshot take_spare(gait_keyframes *keyframes, size_t size)
{
    gait_snapshot spare = {0};
    if (keyframes->spare_count > 0) spare = keyframes->spares[--keyframes->spare_count];
    if (spare.capacity >= size) return spare;
    gait_snapshot_free(&spare);
    size_t step = 1;
    while (32 * step < size) step *= 2;
    size_t capacity = (size + step - 1) / step * step;
    spare.bytes = malloc(capacity);
    spare.capacity = spare.bytes ? capacity : 0;
    return spare;
}

static void space_out_older(gait_keyframes *keyframes, double now)
{
    const gait_keyframe *list = keyframes->list.items;
    for (size_t i = 1; i + 1 < keyframes->list.count && list[i].time < now - RECENT_SECONDS;) {
        bool is_needed =
            list[i].models != list[i - 1].models ||
            (!list[i].edited && list[i + 1].time - list[i - 1].time > OLDER_KEYFRAME_SECONDS);
        if (is_needed) {
            i++;
        } else {
            gait_keyframes_remove(keyframes, i);
        }
    }
}

void gait_keyframes_age(gait_keyframes *keyframes, double now)
{
    space_out_older(keyframes, now);
    const gait_keyframe *list = keyframes->list.items;
    size_t first = 0;
    for (size_t i = 1; i < keyframes->list.count && list[i].time <= now - GAIT_HISTORY_SECONDS;
         i++) {
        if (!list[i].edited) first = i;
    }
    while (first-- > 0) gait_keyframes_remove(keyframes, 0);
}

/* False if a whole copy would be better, or there is no memory. */
static bool save_difference(gait_keyframes *keyframes, const gait_sim *sim, gait_keyframe *keyframe)
{
    if (keyframes->list.count == 0) return false;
    if (keyframes->whole_copies_due > 0) {
        keyframes->whole_copies_due--;
        return false;
    }
    const gait_keyframe *last = gait_keyframes_last(keyframes);
    gait_text *scratch = &keyframes->scratch, *difference = &keyframe->difference;
    if (gait_sim_save_quick_difference(sim, &last->snapshot, scratch) &&
        scratch->size <= gait_sim_size(sim) / 2 && (difference->bytes = malloc(scratch->size))) {
        difference->size = difference->capacity = scratch->size;
        memcpy(difference->bytes, scratch->bytes, scratch->size);
        keyframe->snapshot =
            (gait_sim_snapshot){last->snapshot.arena, gait_scene_hold(gait_sim_scene(sim))};
        if (keyframe->snapshot.models) return true;
    }
    gait_text_free(difference);
    if (scratch->failed) gait_text_free(scratch);
    /* Only one second of plain play, from a fresh copy, says what the next will be like. */
    if (last->difference.size == 0 && !last->edited && !keyframe->edited)
        keyframes->whole_copies_due = WHOLE_COPIES_IN_A_ROW;
    return false;
}

static bool save_whole(gait_keyframes *keyframes, const gait_sim *sim, gait_keyframe *keyframe)
{
    keyframe->snapshot = (gait_sim_snapshot){.arena = take_spare(keyframes, gait_sim_size(sim))};
    if (gait_sim_save(sim, &keyframe->snapshot)) return true;
    gait_sim_snapshot_free(&keyframe->snapshot);
    return false;
}

bool gait_keyframes_add(gait_keyframes *keyframes, const gait_sim *sim, gait_keyframe keyframe)
{
    if (!gait_array_reserve(NULL, &keyframes->list, keyframes->list.count + 1)) return false;
    if (!save_difference(keyframes, sim, &keyframe) && !save_whole(keyframes, sim, &keyframe))
        return false;
    keyframe.camera = gait_viewer_save_camera(keyframes->viewer);
    keyframes->list.items[keyframes->list.count++] = keyframe;
    thin_out(keyframes);
    return true;
}

void gait_keyframe_restore(const gait_keyframe *keyframe, gait_sim *sim)
{
    gait_sim_restore_difference(sim, &keyframe->snapshot, keyframe->difference.bytes,
                                keyframe->difference.size);
}

bool gait_keyframes_due(const gait_keyframes *keyframes, double now)
{
    const gait_keyframe *last = gait_keyframes_last(keyframes);
    while (last->edited) last--;
    return now - last->time >= KEYFRAME_SECONDS;
}

void gait_keyframes_free(gait_keyframes *keyframes)
{
    while (keyframes->list.count > 0) gait_keyframes_remove(keyframes, keyframes->list.count - 1);
    while (keyframes->spare_count > 0)
        gait_snapshot_free(&keyframes->spares[--keyframes->spare_count]);
    gait_text_free(&keyframes->scratch);
    gait_array_free(NULL, &keyframes->list);
}
