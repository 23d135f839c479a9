#include "game/history/history.h"
#include "dynamics/walker.h"
#include "game/recording/recorder.h"
#include "game/reload/sources.h"
#include <stdlib.h>
#include <string.h>

/* The recent past is gone back to most, so it has the most keyframes. */
static const double KEYFRAME_SECONDS = 1.0 - 1e-9;
static const double RECENT_SECONDS = 12.0, OLDER_KEYFRAME_SECONDS = 4.5;

enum { MIN_KEYFRAMES = 3, MAX_KEYFRAMES = 44 };

/* Further than its velocity explains by this much, the player was teleported. */
static const double TELEPORT_DISTANCE = 1.0;

static void remove_keyframe(gait_history *history, size_t index)
{
    gait_keyframe *keyframe = &history->keyframes.items[index];
    gait_hold_release(keyframe->hold);
    if (history->spare_count < GAIT_SPARE_SNAPSHOTS) {
        history->spares[history->spare_count++] = keyframe->snapshot;
    } else {
        gait_snapshot_free(&keyframe->snapshot);
    }
    memmove(keyframe, keyframe + 1, (--history->keyframes.count - index) * sizeof *keyframe);
}

static size_t keyframe_bytes(const gait_history *history)
{
    size_t bytes = 0;
    for (size_t i = 0; i < history->spare_count; i++) bytes += history->spares[i].capacity;
    for (size_t i = 0; i < history->keyframes.count; i++) {
        bytes += history->keyframes.items[i].snapshot.capacity;
    }
    return bytes;
}

/* How much longer a seek would take without it. It may also be all that keeps an old model. */
static double worth(const gait_keyframe *keyframe)
{
    if (keyframe->models != keyframe[-1].models) return GAIT_HISTORY_SECONDS / 4.0;
    return keyframe->edited ? 0.0 : keyframe[1].time - keyframe[-1].time;
}

/* Removes those that are missed least, leaving the first and the last. */
static void thin_out(gait_history *history)
{
    const gait_keyframe *keyframes = history->keyframes.items;
    while (history->keyframes.count > MIN_KEYFRAMES) {
        bool too_big = keyframe_bytes(history) > GAIT_HISTORY_BYTES;
        if (!too_big && history->keyframes.count <= MAX_KEYFRAMES) return;
        if (too_big && history->spare_count > 0) {
            gait_snapshot_free(&history->spares[--history->spare_count]);
            continue;
        }
        size_t chosen = 1;
        for (size_t i = 2; i + 1 < history->keyframes.count; i++) {
            if (worth(&keyframes[i]) < worth(&keyframes[chosen])) chosen = i;
        }
        remove_keyframe(history, chosen);
    }
}

/* Sizes come in a few steps, so that one serves again as the arena grows a little. Many near sizes
 * would leave the C library's heap full of holes. */
static gait_snapshot take_spare(gait_history *history, size_t size)
{
    gait_snapshot spare = {0};
    if (history->spare_count > 0) spare = history->spares[--history->spare_count];
    if (spare.capacity >= size) return spare;
    gait_snapshot_free(&spare);
    size_t step = 1;
    while (4 * step < size) step *= 2;
    size_t capacity = (size + step - 1) / step * step;
    spare.bytes = malloc(capacity);
    spare.capacity = spare.bytes ? capacity : 0;
    return spare;
}

/* Without one, history only takes longer to reach a tick, so a failure needs no report. */
static bool add_keyframe(gait_game *game, bool edited)
{
    gait_history *history = &game->history;
    gait_keyframe keyframe = {.tick = game->sim->ticks,
                              .offset = history->cursor,
                              .time = gait_game_time(game),
                              .edited = edited,
                              .models = gait_sources_models_stamp(&game->sim->sources)};
    keyframe.hold = gait_scene_hold(game->sim->scene);
    keyframe.snapshot = take_spare(history, gait_arena_size(game->arena));
    if (!keyframe.hold || !gait_arena_save(game->arena, &keyframe.snapshot) ||
        !gait_array_reserve(NULL, &history->keyframes, history->keyframes.count + 1)) {
        gait_hold_release(keyframe.hold);
        gait_snapshot_free(&keyframe.snapshot);
        return false;
    }
    history->keyframes.items[history->keyframes.count++] = keyframe;
    thin_out(history);
    return true;
}

static void space_out_older(gait_history *history, double now)
{
    const gait_keyframe *keyframes = history->keyframes.items;
    for (size_t i = 1;
         i + 1 < history->keyframes.count && keyframes[i].time < now - RECENT_SECONDS;) {
        bool is_needed = keyframes[i].models != keyframes[i - 1].models ||
                         (!keyframes[i].edited &&
                          keyframes[i + 1].time - keyframes[i - 1].time > OLDER_KEYFRAME_SECONDS);
        if (is_needed) {
            i++;
        } else {
            remove_keyframe(history, i);
        }
    }
}

static void forget_old(gait_game *game)
{
    gait_history *history = &game->history;
    const gait_keyframe *keyframes = history->keyframes.items;
    double horizon = gait_game_time(game) - GAIT_HISTORY_SECONDS;
    size_t first = 0;
    for (size_t i = 1; i < history->keyframes.count && keyframes[i].time <= horizon; i++) {
        if (!keyframes[i].edited) first = i;
    }
    if (first == 0) return;
    while (first-- > 0) remove_keyframe(history, 0);

    size_t old = (size_t)(keyframes[0].tick - history->first_sample);
    if (old > history->samples.count) old = history->samples.count;
    history->samples.count -= old;
    history->first_sample += old;
    memmove(history->samples.items, history->samples.items + old,
            history->samples.count * sizeof(gait_sample));
    if (game->following) return;
    gait_recorder_flush(game);
    gait_journal_archive(&game->journal, keyframes[0].offset);
}

static void add_sample(gait_game *game)
{
    gait_history *history = &game->history;
    uint64_t tick = game->sim->ticks;
    if (tick < history->first_sample + history->samples.count) return;
    if (tick > history->first_sample + history->samples.count) {
        history->first_sample = tick; /* memory ran out for an earlier one */
        history->samples.count = 0;
    }
    const gait_walker *walker = gait_actor_walker(game, gait_player(game->sim));
    gait_sample sample = {.position = walker->state->position,
                          .velocity = walker->velocity,
                          .time = gait_game_time(game),
                          .yaw = walker->yaw,
                          .grounded = walker->state->grounded};
    if (history->samples.count > 0) {
        const gait_sample *before = &history->samples.items[history->samples.count - 1];
        gait_vec3 carried = gait_walker_ground_velocity(&game->sim->scene->dynamics, walker);
        gait_vec3 expected = v3_along(before->position, v3_add(sample.velocity, carried),
                                      sample.time - before->time);
        sample.teleported = v3_distance(expected, sample.position) > TELEPORT_DISTANCE;
        sample.took_off = !sample.teleported && before->grounded && !sample.grounded;
        sample.landed = !sample.teleported && !before->grounded && sample.grounded && tick > 1;
    }
    (void)gait_array_push(NULL, &history->samples, sample);
}

const gait_sample *gait_game_sample(const gait_game *game, uint64_t tick)
{
    const gait_history *history = &game->history;
    bool has =
        tick >= history->first_sample && tick - history->first_sample < history->samples.count;
    return has ? &history->samples.items[tick - history->first_sample] : NULL;
}

bool gait_history_start(gait_game *game, gait_error *error)
{
    return add_keyframe(game, false) || gait_fail_memory(error);
}

bool gait_history_keyframe_due(const gait_game *game)
{
    const gait_keyframe *last = &game->history.keyframes.items[game->history.keyframes.count - 1];
    while (last->edited) last--;
    return gait_game_time(game) - last->time >= KEYFRAME_SECONDS;
}

void gait_history_after_tick(gait_game *game)
{
    add_sample(game);
    if (!gait_history_keyframe_due(game)) return;
    space_out_older(&game->history, gait_game_time(game));
    forget_old(game);
    add_keyframe(game, false);
    gait_scene_collect(game->sim->scene);
}

void gait_history_after_edit(gait_game *game)
{
    gait_history *history = &game->history;
    if (!game->following) history->cursor = gait_journal_end(&game->journal);
    if (!gait_game_has_begun(game)) return;
    add_sample(game);
    if (!game->edit_loaded) return;

    /* So that going back seldom has to load a script again, and never a model that has changed. */
    const gait_keyframe *last = &history->keyframes.items[history->keyframes.count - 1];
    if (last->edited && (last->tick == game->sim->ticks || last->models == last[-1].models)) {
        remove_keyframe(history, history->keyframes.count - 1);
    }
    add_keyframe(game, true);
    gait_scene_collect(game->sim->scene);
}

void gait_history_pin(gait_game *game)
{
    const gait_history *history = &game->history;
    double since =
        gait_game_time(game) - history->keyframes.items[history->keyframes.count - 1].time;
    if (since > KEYFRAME_SECONDS / 4.0) add_keyframe(game, false);
}

void gait_history_cut(gait_game *game)
{
    gait_history *history = &game->history;
    gait_journal_cut(&game->journal, history->cursor);
    history->last_tick = game->sim->ticks;
    while (history->keyframes.items[history->keyframes.count - 1].offset > history->cursor) {
        remove_keyframe(history, history->keyframes.count - 1);
    }
    uint64_t end = gait_game_has_begun(game) ? game->sim->ticks + 1 : 0;
    if (end < history->first_sample) history->first_sample = end;
    if (end - history->first_sample < history->samples.count) {
        history->samples.count = (size_t)(end - history->first_sample);
    }
}

gait_timeline gait_game_timeline(const gait_game *game)
{
    const gait_history *history = &game->history;
    return (gait_timeline){.first = history->keyframes.items[0].tick,
                           .last = history->last_tick + history->redo_ticks,
                           .state_bytes = gait_arena_size(game->arena),
                           .bytes = keyframe_bytes(history) + game->journal.recent.capacity +
                                    history->redo.capacity +
                                    history->samples.capacity * sizeof(gait_sample)};
}

void gait_history_free(gait_history *history)
{
    while (history->keyframes.count > 0) remove_keyframe(history, history->keyframes.count - 1);
    while (history->spare_count > 0) gait_snapshot_free(&history->spares[--history->spare_count]);
    gait_array_free(NULL, &history->keyframes);
    gait_array_free(NULL, &history->samples);
    gait_text_free(&history->redo);
}
