#include "game/history/run.h"

#include "base/math/hash.h"
#include "base/system/system.h"
#include "game/journal/inputs.h"
#include "sim/edit.h"
#include "sim/hash.h"

bool gait_run_start(gait_run *run, gait_files *files, gait_outputs *outputs, const gait_sim *beside,
                    gait_error *error)
{
    run->loader = (gait_game_loader){.files = files, .journal = &run->journal};
    run->outputs = outputs;
    gait_sim_desc desc = {.loader = gait_loader_for_sim(&run->loader),
                          .output = gait_outputs_for_ticks(outputs),
                          .watchdog_clock = gait_processor_clock,
                          .beside = beside};
    run->sim = gait_sim_create(&desc, error);
    if (!run->sim) return false;
    files->store = gait_sim_scene(run->sim)->store;
    outputs->time = gait_sim_now(run->sim);
    outputs->files = files;

    const gait_allocator *allocator = gait_sim_allocator(run->sim);
    run->state = gait_allocate(allocator, sizeof *run->state);
    if (!run->state) return gait_fail_memory(error);
    run->loader.sources = &run->state->sources;
    run->state->sources.used.allocator = run->state->sources.forgotten.allocator = allocator;
    run->player = gait_sim_add_player(run->sim, error);
    return run->player != 0;
}

void gait_run_free(gait_run *run)
{
    gait_sim_destroy(run->sim);
    gait_journal_free(&run->journal);
}

static bool check_begun(const gait_run *run, gait_error *error)
{
    return gait_run_has_begun(run) || gait_fail(error, GAIT_ERROR_FILE, "the game has not begun");
}

bool gait_run_tick(gait_run *run, gait_input input, gait_error *error)
{
    if (!check_begun(run, error)) return false;
    gait_outputs_begin_tick(run->outputs);
    run->state->input = input;
    run->state->edited = false;
    if (run->state->shows_path) gait_sim_skip_tick(run->sim);
    return run->state->shows_path || gait_sim_step(run->sim, &input, &run->failure, error);
}

uint32_t gait_run_check(const gait_run *run)
{
    const gait_walker *walker = gait_actor_walker(gait_sim_actors(run->sim), gait_run_player(run));
    uint64_t hash = gait_hash_vec3(GAIT_HASH_START, walker->state->position);
    return (uint32_t)gait_hash_double(gait_hash_vec3(hash, walker->velocity), walker->yaw);
}

/* A game ticks at its player's style's rate, unless it has been given one. */
static bool update_rate(gait_run *run, gait_error *error)
{
    const gait_style *style = gait_run_player(run)->style;
    if (run->state->fixed_rate > 0.0)
        return gait_sim_set_rate(run->sim, run->state->fixed_rate, error);
    return !style || gait_sim_set_rate(run->sim, style->rate, error);
}

static bool take_rate(double *place, const gait_record *record, gait_error *error)
{
    double rate = gait_double_from_bits(record->number);
    if (!gait_rate_check(rate, error)) return false;
    *place = rate;
    return true;
}

static bool load_scripts(gait_run *run, const gait_record *record, gait_error *error)
{
    run->loads++;
    if (record->kind == GAIT_RECORD_STYLE)
        return gait_sim_set_style(run->sim, run->player, record->script, error);
    if (record->kind == GAIT_RECORD_RELOAD) return gait_sim_reload(run->sim, error);
    if (!gait_run_player(run)->style)
        return gait_fail(error, GAIT_ERROR_FILE, "the game has not begun");
    gait_level_desc level = {.script = record->script,
                             .origin_is_arbitrary = gait_is_model_path(record->script)};
    return gait_sim_enter_level(run->sim, &level, error);
}

static bool place_player(gait_run *run, const gait_record *record, gait_error *error)
{
    gait_record tick;
    if (!gait_record_read(record->data, record->size, &tick) || !tick.placed)
        return gait_fail(error, GAIT_ERROR_FILE, "damaged: the player is put nowhere");
    gait_sim_place(run->sim, run->player, &tick.placement, tick.placement.position);
    return true;
}

bool gait_run_call(gait_run *run, const gait_record *record, gait_error *error)
{
    gait_outside_call call = {record->name, record->number != 0, record->data, record->size};
    return check_begun(run, error) && gait_sim_call(run->sim, &call, error);
}

bool gait_run_apply(gait_run *run, const gait_record *record, gait_error *error)
{
    gait_run_state *state = run->state;
    state->edited = state->edited || record->kind != GAIT_RECORD_HASH;
    switch (record->kind) {
    case GAIT_RECORD_SOURCE: return gait_sources_apply(&state->sources, record, error);
    case GAIT_RECORD_FORGET:
        gait_sim_mark_stale(run->sim, record->script);
        return gait_sources_forget(&state->sources, record->script, error);
    case GAIT_RECORD_RELOAD:
    case GAIT_RECORD_STYLE:
    case GAIT_RECORD_LEVEL: return load_scripts(run, record, error) && update_rate(run, error);
    case GAIT_RECORD_RESPAWN:
        return check_begun(run, error) &&
               gait_sim_respawn(run->sim, run->player, record->number != 0, error);
    case GAIT_RECORD_TUNE: {
        gait_script_entry tuned = {record->script, record->name, "", record->data, record->size, 0};
        return gait_sim_tune(run->sim, run->player, tuned, error);
    }
    case GAIT_RECORD_FIX_RATE:
        return take_rate(&state->fixed_rate, record, error) && update_rate(run, error);
    case GAIT_RECORD_RATE: return take_rate(&state->journalled_rate, record, error);
    case GAIT_RECORD_CALL: gait_run_call(run, record, &(gait_error){0}); return true;
    case GAIT_RECORD_STOP_TASK: gait_sim_stop_task(run->sim, record->number); return true;
    case GAIT_RECORD_PLACE: return check_begun(run, error) && place_player(run, record, error);
    case GAIT_RECORD_CAMERA:
        gait_copy_cut(state->camera, sizeof state->camera, record->name);
        state->camera_is_users = record->number != 0;
        return true;
    default: return true;
    }
}

bool gait_run_add_edit(gait_run *run, gait_record record, gait_error *error)
{
    /* The sources that an edit reads are journalled as it runs, and so come before it. Those that
     * a call reads come after it, as a trusted script's binding makes the call itself. Tuning reads
     * none, and may free the strings that its record points to. */
    if (record.kind == GAIT_RECORD_CALL || record.kind == GAIT_RECORD_TUNE) {
        return gait_journal_add(&run->journal, &record, error) &&
               gait_run_apply(run, &record, error);
    }
    return gait_run_apply(run, &record, error) && gait_journal_add(&run->journal, &record, error);
}

bool gait_run_add_tick(gait_run *run, gait_input input, const gait_look *look, gait_error *error)
{
    double rate = gait_sim_now(run->sim)->rate;
    gait_record new_rate = {.kind = GAIT_RECORD_RATE, .number = gait_double_to_bits(rate)};
    if (rate != run->state->journalled_rate && !gait_run_add_edit(run, new_rate, error))
        return false;
    if (!gait_loader_journal_for_frames(&run->loader, error)) return false;

    gait_toggled_names names;
    gait_record record;
    gait_input_encode(gait_sim_actions(run->sim), &run->state->input, &input, look, &names,
                      &record);
    if (!gait_run_tick(run, input, error)) return false;
    record.number = gait_run_check(run);
    record.placed = true;
    record.placement = gait_sim_placement(run->sim, run->player);
    return gait_journal_add(&run->journal, &record, error);
}

bool gait_run_add_hash(gait_run *run, gait_error *error)
{
    gait_record hash = {.kind = GAIT_RECORD_HASH, .number = gait_sim_hash(run->sim)};
    return gait_journal_add(&run->journal, &hash, error);
}
