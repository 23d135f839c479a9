#include "game/replay/replay.h"

#include "game/camera.h"
#include "game/mods/catalog.h"
#include "game/mods/style_name.h"
#include "game/replay/exact.h"
#include "game/replay/fed.h"
#include "game/replay/state.h"
#include "game/swap.h"

gait_replay_step gait_replay_tick(gait_replay *replay, gait_error *error)
{
    if (replay->failed) {
        gait_error_set(error, GAIT_ERROR_FILE, "%s: it cannot go on", replay->path.text);
        return GAIT_REPLAY_FAILED;
    }
    gait_replay_step step = replay->is_fed ? gait_replay_tick_fed(replay, error)
                                           : gait_replay_tick_exact(replay, error);
    if (!replay->is_fed) replay->game->history.past = true;
    if (step != GAIT_REPLAY_ENDED && step != GAIT_REPLAY_FAILED)
        gait_history_point_view(&replay->game->history);
    return step;
}

static bool take_models(gait_game *game, const gait_text *journal, gait_error *error)
{
    gait_record record;
    for (size_t at = 0; gait_record_next(journal, &at, &record);) {
        if (record.kind == GAIT_RECORD_MODEL &&
            !gait_model_archive_add_packed(&game->files.archive, &record, error)) {
            return false;
        }
    }
    return true;
}

static bool begin(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    gait_text journal = {0};
    if (!gait_recording_read(replay->path.text, &journal, &replay->about.recording, error) ||
        !take_models(game, &journal, error)) {
        gait_text_free(&journal);
        return false;
    }
    bool begun = replay->is_fed ? gait_replay_begin_fed(replay, journal, error)
                                : gait_replay_begin_exact(replay, journal, error);
    if (begun && gait_run_has_begun(&game->run)) return true;
    return gait_fail(error, GAIT_ERROR_FILE, "%s: %s", replay->path.text,
                     begun ? "damaged: it ends before the run starts" : error->message);
}

static bool lead_in(gait_replay *replay, gait_error *error)
{
    gait_game *game = replay->game;
    if (replay->about.recording.first_tick == 0) return true;
    game->outputs.quiet = true;
    bool arrived = replay->is_fed ? gait_replay_lead_in_fed(replay, error)
                                  : gait_replay_lead_in_exact(replay, error);
    game->outputs.quiet = false;
    return arrived && (gait_history_forget_past(&game->history) || gait_fail_memory(error));
}

static bool resolve(gait_role kind, const char *name, gait_path *path, gait_error *error)
{
    return !name || gait_catalog_resolve(kind, name, path, error);
}

static bool open_replay(gait_replay *replay, const gait_replay_desc *desc, gait_error *error)
{
    const gait_game_desc *other = &desc->game;
    gait_replay_feed *feed = &replay->feed;
    gait_path camera;
    gait_style_name asked = gait_style_name_split(other->style);
    feed->preset = asked.preset;
    if (!gait_path_format(&replay->path, "%s", desc->path))
        return gait_fail(error, GAIT_ERROR_FILE, "the recording's path is too long");
    if (!resolve(GAIT_ROLE_STYLE, asked.preset ? asked.style.text : other->style, &feed->style,
                 error) ||
        !resolve(GAIT_ROLE_LEVEL, other->level, &feed->level, error) ||
        !resolve(GAIT_ROLE_CAMERA, other->camera, &camera, error)) {
        return false;
    }
    replay->is_fed = other->style || other->level;
    gait_game *game = replay->game = gait_game_create_empty(other, error);
    if (!game) return false;
    game->files.recording = replay->path.text;
    game->has_no_camera = true;
    if (!gait_game_prepare_level(game, feed->level.text, other, error) || !begin(replay, error))
        return false;
    game->has_no_camera = desc->unwatched;
    game->history.looks.watched = !desc->unwatched;
    if (other->camera && !gait_game_update_camera(game, camera.text, error)) return false;
    if (!lead_in(replay, error)) return false;
    replay->about.start_time = gait_game_time(game);
    gait_game_prepare_camera(game, NULL);
    gait_history_point_view(&game->history);
    return true;
}

gait_replay *gait_replay_open(const gait_replay_desc *desc, gait_error *error)
{
    gait_replay *replay = gait_allocate(NULL, sizeof *replay);
    gait_error why = {GAIT_ERROR_MEMORY, "out of memory"};
    if (replay && open_replay(replay, desc, &why)) return replay;
    if (error) *error = why;
    gait_replay_close(replay);
    return NULL;
}

void gait_replay_close(gait_replay *replay)
{
    if (!replay) return;
    gait_game_destroy(replay->game);
    gait_text_free(&replay->feed.recorded);
    gait_script_map_free(&replay->feed.replaced);
    gait_free(NULL, replay, sizeof *replay);
}

gait_game *gait_replay_game(gait_replay *replay)
{
    return replay->game;
}

gait_replay_info gait_replay_about(const gait_replay *replay)
{
    return replay->about;
}
