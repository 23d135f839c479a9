#include "base/system/file.h"
#include "game/output/emit.h"
#include "game/reload/sources.h"
#include "script/files/locate.h"
#include "sim/actors/actor.h"
#include <string.h>

enum { LINES_FOLDED = 6 };

static void add_line(gait_game *game, const char *text, bool is_hint)
{
    if (game->quiet) return;
    gait_outputs *outputs = &game->outputs;
    gait_log_line line = {.time = gait_game_time(game), .count = 1, .is_hint = is_hint};
    gait_text printable = {0};
    gait_copy_cut(line.text, sizeof line.text, text);
    gait_text_add_printable(&printable, line.text, strlen(line.text));
    gait_copy_cut(line.text, sizeof line.text, printable.bytes ? printable.bytes : "");
    gait_text_free(&printable);

    for (uint64_t back = 1; back <= LINES_FOLDED && back <= outputs->log_count; back++) {
        gait_log_line *recent = &outputs->log[(outputs->log_count - back) % GAIT_LOG_LINES];
        /* One that came before another kind of line, and then stopped, is a new event. */
        double patience = back == 1 ? 1.0 : 1.5 / game->sim->rate;
        if (fabs(line.time - recent->time) > patience || strcmp(recent->text, line.text) != 0)
            continue;
        recent->time = line.time;
        recent->count++;
        return;
    }
    outputs->log[outputs->log_count++ % GAIT_LOG_LINES] = line;
}

void gait_emit_log(gait_game *game, const char *text)
{
    add_line(game, text, false);
}

void gait_emit_hint(gait_game *game, const char *text)
{
    add_line(game, text, true);
}

uint64_t gait_game_log_count(const gait_game *game)
{
    return game->outputs.log_count;
}

const gait_log_line *gait_game_log_line(const gait_game *game, uint64_t index)
{
    uint64_t count = game->outputs.log_count;
    bool kept = index < count && count - index <= GAIT_LOG_LINES;
    return kept ? &game->outputs.log[index % GAIT_LOG_LINES] : NULL;
}

void gait_emit_begin(gait_game *game, bool is_frame)
{
    if (!is_frame) game->outputs.tick_gizmos = 0;
    game->outputs.gizmos.count = game->outputs.tick_gizmos;
}

void gait_emit_gizmo(gait_game *game, bool from_frame, const gait_gizmo *gizmo)
{
    gait_outputs *outputs = &game->outputs;
    if (!from_frame) outputs->gizmos.count = outputs->tick_gizmos;
    if (outputs->gizmos.count == GAIT_MAX_GIZMOS) return;
    if (gait_array_push(NULL, &outputs->gizmos, *gizmo) && !from_frame) outputs->tick_gizmos++;
}

const gait_gizmo *gait_game_gizmos(const gait_game *game, size_t *count)
{
    *count = game->outputs.gizmos.count;
    return game->outputs.gizmos.items;
}

/* The absolute path of a file that `script` names, or NULL. Looks and sounds are no part of the
 * simulation, so a missing one is logged, once, and is no error. */
static const char *find_file(gait_game *game, const char *script, const char *name, bool is_file)
{
    const gait_ledger_entry *known = gait_ledger_find(&game->outputs.files, script, name);
    if (!known) {
        gait_path path, absolute = {""};
        gait_error error = {GAIT_ERROR_FILE, "a file is missing"};
        if (!is_file) {
            gait_path_format(&absolute, "%s", name);
        } else if (!gait_source_locate_file(gait_sources_reach(game, script), name, &path,
                                            &error) ||
                   !gait_path_resolve(path.text, &absolute)) {
            gait_emit_log(game, error.message);
            absolute.text[0] = '\0';
        }
        gait_ledger_entry entry = {script, name, absolute.text, "", 0, 0};
        known = gait_ledger_put(&game->outputs.files, entry, NULL);
    }
    return known && *known->path ? known->path : NULL;
}

void gait_emit_sound(gait_game *game, const char *script, gait_sound_request request)
{
    if (game->quiet) return;
    gait_outputs *outputs = &game->outputs;
    request.name =
        find_file(game, script ? script : "", request.name, strpbrk(request.name, "./\\"));
    if (!request.name) return;
    if (outputs->sounds_asked - outputs->sounds_taken == GAIT_MAX_SOUNDS) outputs->sounds_taken++;
    outputs->sounds[outputs->sounds_asked++ % GAIT_MAX_SOUNDS] = request;
}

bool gait_game_take_sound(gait_game *game, gait_sound_request *sound)
{
    gait_outputs *outputs = &game->outputs;
    if (outputs->sounds_taken == outputs->sounds_asked) return false;
    *sound = outputs->sounds[outputs->sounds_taken++ % GAIT_MAX_SOUNDS];
    return true;
}

size_t gait_game_figure_count(const gait_game *game)
{
    return game->sim->actors.count;
}

gait_figure gait_game_figure(const gait_game *game, size_t index)
{
    const gait_actor *actor = game->sim->actors.items[index];
    const gait_walker *walker = gait_actor_walker(game, actor);
    if (!walker) return gait_game_figure(game, 0); /* destroyed from outside since the last tick */
    const gait_character_state *state = walker->state;
    double blend = game->frame.blend;
    gait_figure figure = {
        .character = walker->character,
        .position = gait_scene_blended_pose(game->sim->scene, actor->id, blend).position,
        .yaw = gait_blended_yaw(walker, blend),
        .basis = gait_quat_equal(walker->previous_basis, state->basis)
                     ? state->basis
                     : gait_quat_slerp(walker->previous_basis, state->basis, blend),
        .velocity = walker->velocity,
        .radius = state->radius,
        .height = state->height,
        .standing_height = actor->style ? actor->style->capsule.height : state->height,
        .grounded = state->grounded};
    if (index == 0 && game->desc.model) {
        figure.model = game->desc.model;
    } else if (actor->style && actor->style->model) {
        figure.model = find_file((gait_game *)game, actor->style->path, actor->style->model, true);
    }
    return figure;
}

size_t gait_game_animator(gait_game *game, size_t figure, gait_reading *readings, size_t capacity)
{
    const gait_actor *actor = game->sim->actors.items[figure];
    size_t count = actor->animator.count < capacity ? actor->animator.count : capacity;
    for (size_t i = 0; i < count; i++) {
        const gait_animator_value *value = &actor->animator.items[i];
        gait_reading *reading = &readings[i];
        gait_copy_cut(reading->name, sizeof reading->name, value->name);
        reading->number = value->type == LUA_TSTRING ? (double)NAN : value->number;
        const char *text = value->type == LUA_TSTRING ? value->text
                           : value->number != 0.0     ? "true"
                                                      : "false";
        gait_copy_cut(reading->text, sizeof reading->text, text);
        if (value->type == LUA_TNUMBER) {
            snprintf(reading->text, sizeof reading->text, "%.2f", value->number);
        }
    }
    return count;
}

void gait_outputs_free(gait_outputs *outputs)
{
    gait_array_free(NULL, &outputs->gizmos);
    gait_array_free(NULL, &outputs->graphs);
    gait_ledger_free(&outputs->files);
}
