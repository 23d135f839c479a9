#include "search/trial/trial.h"

#include "game/recording/recorder.h"
#include "game/reload/sources.h"
#include "sim/difference.h"

static bool edit(gait_trial *trial, gait_record_kind kind, const char *script, gait_error *error)
{
    return gait_run_add_edit(&trial->run, (gait_record){.kind = kind, .script = script}, error);
}

static bool tune(gait_trial *trial, const gait_script_map *tuning, gait_error *error)
{
    for (size_t i = 0; i < tuning->entries.count; i++) {
        const gait_script_entry *entry = &tuning->entries.items[i];
        gait_record record = {.kind = GAIT_RECORD_TUNE,
                              .script = entry->script,
                              .name = entry->name,
                              .data = entry->bytes,
                              .size = entry->size};
        if (!gait_run_add_edit(&trial->run, record, error)) return false;
    }
    return true;
}

static bool begin(gait_trial *trial, const gait_setup *setup, gait_error *error)
{
    gait_run *run = &trial->run;
    trial->outputs.quiet = true;
    trial->files.recording = setup->recording;
    gait_record rate = {.kind = GAIT_RECORD_FIX_RATE,
                        .number = gait_double_to_bits(setup->fixed_rate)};
    bool styled = gait_script_map_merge(&trial->files.latest, &setup->sources, error) &&
                  gait_script_map_merge(&trial->files.recorded, &setup->recorded, error) &&
                  gait_run_start(run, &trial->files, &trial->outputs, setup->meshes, error) &&
                  (setup->fixed_rate == 0.0 || gait_run_add_edit(run, rate, error)) &&
                  edit(trial, GAIT_RECORD_STYLE, setup->style, error) &&
                  tune(trial, &setup->tuning, error);
    if (!styled) return false;
    *gait_script_random(gait_sim_lua(run->sim)) = setup->level_random;
    if (!edit(trial, GAIT_RECORD_LEVEL, setup->level, error)) return false;

    /* What building left behind would be copied at every restore. */
    gait_sim_compact(run->sim);
    trial->journal_start = gait_journal_end(&run->journal);
    return gait_sim_save(run->sim, &trial->start) || gait_fail_memory(error);
}

gait_trial *gait_trial_create(const gait_setup *setup, gait_error *error)
{
    gait_trial *trial = gait_allocate(NULL, sizeof *trial);
    if (trial ? begin(trial, setup, error) : gait_fail_memory(error)) return trial;
    gait_trial_destroy(trial);
    return NULL;
}

void gait_trial_destroy(gait_trial *trial)
{
    if (!trial) return;
    gait_sim_snapshot_free(&trial->start);
    gait_run_free(&trial->run);
    gait_outputs_free(&trial->outputs);
    gait_files_free(&trial->files);
    gait_free(NULL, trial, sizeof *trial);
}

void gait_trial_restart(gait_trial *trial)
{
    gait_sim_restore(trial->run.sim, &trial->start);
    gait_journal_cut(&trial->run.journal, trial->journal_start);
}

bool gait_trial_tick(gait_trial *trial, gait_input input, gait_error *error)
{
    bool ran = gait_run_tick(&trial->run, input, error);
    /* A module that a tick requires is journalled, again after each restore. */
    if (gait_journal_end(&trial->run.journal) > trial->journal_start)
        gait_journal_cut(&trial->run.journal, trial->journal_start);
    return ran;
}

bool gait_trial_record_tick(gait_trial *trial, gait_input input, gait_error *error)
{
    return gait_run_add_tick(&trial->run, input, &(gait_look){0}, error);
}

bool gait_trial_save_recording(gait_trial *trial, const char *path, gait_error *error)
{
    gait_history history = {.run = &trial->run};
    gait_recorder recorder = {.history = &history};
    return gait_recorder_save(&recorder, path, GAIT_WHOLE_RUN, NULL, error);
}
