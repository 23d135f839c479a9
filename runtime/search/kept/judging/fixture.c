#include "search/kept/judging/fixture.h"

#include "base/math/hash.h"
#include "base/system/file.h"
#include "game/mods/start.h"
#include "game/mods/style_name.h"
#include "search/kept/file/places.h"
#include "sim/edit.h"
#include <string.h>

bool gait_fixture_save(const gait_fixture *fixture, gait_sim_snapshot *snapshot, gait_error *error)
{
    return gait_sim_save(gait_game_sim(fixture->game), snapshot) || gait_fail_memory(error);
}

void gait_fixture_close(gait_fixture *fixture)
{
    gait_sim_snapshot *snapshots[] = {&fixture->made, &fixture->tuned, &fixture->aged,
                                      &fixture->set, &fixture->waited};
    for (size_t i = 0; i < GAIT_COUNT(snapshots); i++) gait_sim_snapshot_free(snapshots[i]);
    gait_game_destroy(fixture->game);
    gait_array_free(NULL, &fixture->inputs);
    *fixture = (gait_fixture){
        .beside = fixture->beside, .stop = fixture->stop, .deadline = fixture->deadline};
}

static uint64_t hash_desc(const gait_game_desc *desc)
{
    const char *strings[] = {desc->style,    desc->level,       desc->level_source,
                             desc->level_up, desc->level_layer, desc->source_folder};
    uint64_t hash =
        gait_hash_double(gait_hash_double(GAIT_HASH_START, desc->rate), desc->level_scale);
    for (size_t i = 0; i < GAIT_COUNT(strings); i++)
        hash = gait_hash_string(hash, strings[i] ? strings[i] : "");
    return hash;
}

bool gait_fixture_is_stopped(const gait_fixture *fixture)
{
    return (fixture->stop && atomic_load(fixture->stop)) ||
           (fixture->deadline != 0.0 && gait_clock() >= fixture->deadline);
}

static bool keeps_loading(void *fixture, double fraction)
{
    (void)fraction;
    return !gait_fixture_is_stopped(fixture);
}

/* `preset` may be NULL. */
static bool make_game(gait_fixture *fixture, const gait_kept_test *test, gait_path style,
                      const char *preset, gait_error *error)
{
    gait_path level, mod = gait_kept_mod_of(test->path.text);
    if (preset) gait_path_format(&style, "%s:%s", style.text, preset);
    if (test->level &&
        !gait_kept_find_script(test->path.text, GAIT_ROLE_LEVEL, test->level, &level, error))
        return gait_kept_blame(test, "level", 0, error);
    /* A model is shared only under the very path that it was read by. */
    const char *known =
        fixture->beside ? gait_game_script(fixture->beside, GAIT_ROLE_LEVEL).path : "";
    if (test->level && gait_is_same_file(level.text, known)) gait_path_format(&level, "%s", known);

    gait_game_desc desc = {.style = style.text,
                           .level = test->level ? level.text : NULL,
                           .level_source = test->level_source,
                           .source_folder = test->level_source ? mod.text : NULL,
                           .rate = test->rate,
                           .level_scale = test->level_scale,
                           .level_up = test->level_up,
                           .level_layer = test->level_layer,
                           .beside = fixture->beside,
                           .progress = keeps_loading,
                           .progress_user = fixture};
    if (fixture->game && fixture->made_from == hash_desc(&desc)) {
        gait_sim_restore(gait_game_sim(fixture->game), &fixture->made);
        return true;
    }
    gait_fixture_close(fixture);
    fixture->game = gait_game_create(&desc, error);
    if (!fixture->game)
        return error->status == GAIT_ERROR_ARGUMENT && gait_kept_blame(test, "style", 0, error);
    gait_game_outputs(fixture->game)->quiet = true;
    if (!gait_fixture_save(fixture, &fixture->made, error)) return false;
    fixture->made_from = hash_desc(&desc);
    return true;
}

static bool file_value(const gait_fixture *fixture, gait_script_entry entry, gait_error *error)
{
    gait_path style;
    gait_path_format(&style, "%s", gait_game_script(fixture->game, GAIT_ROLE_STYLE).path);
    entry.script = style.text;
    return gait_sim_tune(gait_game_sim(fixture->game), gait_game_player(fixture->game)->number,
                         entry, error);
}

static bool tune(const gait_fixture *fixture, const gait_param *param, gait_param_value value,
                 gait_error *error)
{
    gait_text bytes = {0};
    gait_tuned_encode(&bytes, param, value);
    gait_script_entry entry = {"", param->name, "", bytes.bytes, bytes.size, 0};
    bool tuned = (!bytes.failed || gait_fail_memory(error)) && file_value(fixture, entry, error);
    gait_text_free(&bytes);
    return tuned;
}

static const gait_param *find_param(const gait_fixture *fixture, const char *name)
{
    return gait_tuning_find(gait_game_tuning(fixture->game), GAIT_ROLE_STYLE, name, NULL);
}

static bool apply_settings(const gait_fixture *fixture, const gait_param_setting *settings,
                           size_t count, gait_error *error)
{
    for (size_t i = 0; i < count; i++) {
        const gait_param *param = find_param(fixture, settings[i].name);
        gait_param_value value;
        if (param && !(gait_param_parse(param, settings[i].value, &value, error) &&
                       tune(fixture, param, value, error))) {
            return false;
        }
    }
    return true;
}

/* True if `named`, from a start.txt, is that file. With no name it is for any style. */
static bool names_style(gait_style_name named, const char *style)
{
    gait_path path;
    return !*named.style.text ||
           (gait_catalog_resolve(GAIT_ROLE_STYLE, named.style.text, &path, NULL) &&
            gait_is_same_file(path.text, style));
}

/* A mod is played with the preset and the values in its start.txt, so it is tested with them. */
static bool open_as_saved(gait_fixture *fixture, const gait_kept_test *test, gait_path style,
                          const char *preset, gait_error *error)
{
    gait_path mod = gait_kept_mod_of(test->path.text);
    gait_start start = {0};
    gait_game_desc desc = {0};
    bool opened = !gait_has_start(mod.text) || gait_start_read(&start, mod.text, &desc, error);
    gait_style_name named = gait_style_name_split(desc.style);
    bool counts = names_style(named, style.text);
    opened =
        opened &&
        make_game(fixture, test, style, preset || !counts ? preset : named.preset, error) &&
        (!counts || apply_settings(fixture, desc.params, desc.param_count, error) ||
         gait_fail(error, GAIT_ERROR_FILE, "%s/" GAIT_START_FILE ": %s", mod.text, error->message));
    gait_start_free(&start);
    return opened;
}

static bool apply_values(const gait_fixture *fixture, const gait_kept_tuning *tuning,
                         gait_error *error)
{
    for (size_t i = 0; i < tuning->values->entries.count; i++) {
        gait_script_entry entry = tuning->values->entries.items[i];
        if (strcmp(entry.script, tuning->style) == 0 && !file_value(fixture, entry, error))
            return false;
    }
    return true;
}

bool gait_fixture_open(gait_fixture *fixture, const gait_kept_test *test,
                       const gait_kept_tuning *tuning, gait_error *error)
{
    gait_path style;
    const char *preset;
    if (!gait_kept_find_style(test, &style, &preset, error))
        return gait_kept_blame(test, "style", 0, error);
    bool is_tuned = tuning->style && gait_is_same_file(tuning->style, style.text) &&
                    (!preset || (tuning->preset && strcmp(preset, tuning->preset) == 0));
    fixture->aged_ticks = 0;
    return (is_tuned ? make_game(fixture, test, style, NULL, error) &&
                           apply_values(fixture, tuning, error)
                     : open_as_saved(fixture, test, style, preset, error)) &&
           apply_settings(fixture, tuning->settings, tuning->setting_count, error) &&
           gait_fixture_save(fixture, &fixture->tuned, error);
}
