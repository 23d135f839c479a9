#include "search/kept/keeping/keep.h"

#include "base/system/file.h"
#include "collision/world/collider.h"
#include "game/swap.h"
#include "game/tuning/presets.h"
#include "import/load.h"
#include "search/kept/file/places.h"
#include "search/kept/judging/verdict.h"
#include "search/kept/keeping/keys.h"
#include "search/kept/keeping/phase.h"
#include "search/kept/keeping/starts.h"
#include <string.h>

/* How far the test's path may be from the stretch's: for a start, for rougher inputs, and if
 * nothing better can be had. */
static const double SAME_PATH = 0.05, LIKE_PATH = 0.15, NEAR_PATH = 1.0;

/* A level that has run longer than this is worth finding an earlier time in. */
static const double SHORT_WAIT_SECONDS = 20.0, ROOM_BEFORE_SECONDS = 4.0;

/* One way to make the test. `clock` turns the game's time into the level's; NaN leaves that at 0.
 */
typedef struct {
    gait_start_choice start;
    double clock;
    int roughness;
} draft;

typedef struct {
    gait_played played;
    gait_keep_choice choice;
    size_t end; /* the last moment that the test has inputs for */
    gait_actions actions;
    gait_kept_test *test;
    gait_path style;
    gait_script_map values; /* as the stretch was played */
    gait_kept_tuning tuning;
    gait_fixture fixture;
    gait_timing timing;
    gait_error trouble; /* with the last draft that could not be played */
} keeper;

static bool list_choices(const gait_played *played, gait_keep_choices *choices, gait_error *error)
{
    gait_played_choices(played, choices);
    return choices->count > 0 ||
           gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "the player goes nowhere in this stretch, so there is nothing to test");
}

bool gait_keep_list_choices(gait_game *game, gait_stretch stretch, gait_keep_choices *choices,
                            gait_error *error)
{
    gait_played played;
    bool listed =
        gait_played_open(&played, game, stretch, error) && list_choices(&played, choices, error);
    gait_played_close(&played);
    return listed;
}

/* ---- The style and the level ---- */

static bool name_script(keeper *k, gait_role role, gait_path *path, const char **name,
                        gait_error *error)
{
    const char *test = k->test->path.text;
    gait_path named;
    gait_path_format(path, "%s", gait_game_script(k->played.game, role).path);
    /* A recording keeps no folders, but this machine may have a script of that name. */
    if (gait_file_stamp_of(path->text).kind != GAIT_FILE_REGULAR &&
        !gait_kept_find_script(test, role, gait_path_stem(path->text).text, path, NULL)) {
        return gait_fail(error, GAIT_ERROR_FILE,
                         "a test needs the %s's own file, and %s is not here", gait_role_name(role),
                         gait_game_script(k->played.game, role).path);
    }
    if (!gait_kept_name_script(test, role, path->text, &named, error)) return false;
    *name = gait_kept_string(k->test, named.text);
    return true;
}

static bool name_level(keeper *k, gait_error *error)
{
    gait_kept_test *test = k->test;
    const char *path = gait_game_script(k->played.game, GAIT_ROLE_LEVEL).path;
    const gait_run_state *run = gait_game_history(k->played.game)->run->state;
    const gait_script_entry *source = gait_script_map_find(&run->sources.used, path, "");
    if (gait_is_model_path(path)) {
        gait_game_desc options = gait_game_model_options(k->played.game);
        test->level_scale = options.level_scale;
        test->level_up = gait_kept_string(test, options.level_up);
        test->level_layer = gait_kept_string(test, options.level_layer);
    } else if (source && !*source->path) {
        test->level_source = gait_pool_string(&test->pool, source->bytes, source->size);
        return true;
    }
    return name_script(k, GAIT_ROLE_LEVEL, &(gait_path){0}, &test->level, error);
}

/* The latest values may be others: a slider can have moved since. */
static bool read_tuning(keeper *k, gait_error *error)
{
    const gait_actor *player = gait_game_player(k->played.game);
    k->tuning = (gait_kept_tuning){.style = k->style.text, .values = &k->values};
    for (size_t i = 0; i < player->tuning.entries.count; i++) {
        gait_script_entry entry = player->tuning.entries.items[i];
        if (strcmp(entry.script, player->style->path) != 0) continue;
        entry.script = k->style.text;
        if (!gait_script_map_put(&k->values, entry, error)) return false;
    }
    return true;
}

/* A jump that was made in a preset is a test of that preset. */
static void name_preset(keeper *k)
{
    char preset[GAIT_PARAM_TEXT_SIZE];
    gait_game *game = k->played.game;
    gait_path name;
    if (!gait_preset_find(gait_game_tuning(game), &gait_game_player(game)->tuning, preset) ||
        !gait_path_format(&name, "%s:%s", k->test->style, preset)) {
        return;
    }
    k->test->style = gait_kept_string(k->test, name.text);
    k->tuning.preset = gait_kept_string(k->test, preset);
}

static bool open_fixture(keeper *k, gait_error *error)
{
    gait_game *game = k->played.game;
    gait_played_visit(&k->played, k->played.last);
    k->actions = gait_game_player(game)->style->actions & ~gait_action_bit(GAIT_ACTION_FREE_CURSOR);
    k->test->rate = gait_game_history(game)->run->state->fixed_rate;
    k->fixture.beside = game;
    if (!name_script(k, GAIT_ROLE_STYLE, &k->style, &k->test->style, error) ||
        !name_level(k, error) || !read_tuning(k, error)) {
        return false;
    }
    name_preset(k);
    return gait_fixture_open(&k->fixture, k->test, &k->tuning, error);
}

/* ---- Drafts ---- */

/* A moving collider with no name is known by where it is at the start. */
static void point_at_landing(keeper *k, size_t start)
{
    const gait_played_moment *landing = &k->played.moments.items[k->choice.moment];
    const gait_collider *ground =
        gait_world_find(gait_played_visit(&k->played, start)->world, landing->ground);
    if (!ground) return;
    bool is_solid_within = ground->kind == GAIT_SHAPE_BOX || ground->kind == GAIT_SHAPE_SPHERE;
    k->test->outcome.point = gait_tidy_point(
        is_solid_within ? ground->position : gait_collider_to_world(ground, landing->on_ground));
}

static bool write_draft(keeper *k, draft d)
{
    gait_kept_test *test = k->test;
    const gait_played_moment *moments = k->played.moments.items;
    const gait_outcome *outcome = &k->choice.outcome;
    gait_start_from_play(test, &k->played, d.start);
    if (!isnan(d.clock))
        test->start.time = round((moments[d.start.moment].time + d.clock) * 1e3) / 1e3;
    test->outcome = *outcome;
    test->impossible = k->choice.impossible;
    bool happened = k->choice.moment > 0;
    if (happened && outcome->kind == GAIT_OUTCOME_LANDS_ON && !*outcome->name)
        point_at_landing(k, d.start.moment);
    test->ground = happened && outcome->kind == GAIT_OUTCOME_LANDS_AT
                       ? gait_kept_string(test, moments[k->end].ground_name)
                       : NULL;
    return gait_keys_from_play(test, &k->played, d.start.moment, k->end, k->actions, d.roughness) &&
           gait_timing_as_kept(&k->timing, test, gait_game_rate(k->fixture.game)) &&
           test->start.time >= 0.0 && test->start.time <= GAIT_KEPT_MAX_LEVEL_TIME &&
           test->seconds <= GAIT_KEPT_MAX_SECONDS;
}

/* Plays a draft, and gives how far it strays from the stretch. One that lacks the outcome that the
 * stretch had counts as further than LIKE_PATH. */
static double play_draft(keeper *k, draft d)
{
    gait_fixture *fixture = &k->fixture;
    if (!write_draft(k, d) || !gait_fixture_set(fixture, k->test, &k->trouble) ||
        !gait_fixture_begin(fixture, &k->timing, &k->trouble)) {
        return HUGE_VAL;
    }
    double furthest = 0.0;
    for (size_t i = d.start.moment + 1; i <= k->end; i++) {
        if (!gait_fixture_step(fixture, &k->trouble)) return HUGE_VAL;
        furthest = gait_max(furthest, v3_distance(gait_fixture_player(fixture)->state->position,
                                                  k->played.moments.items[i].at.position));
    }
    if (k->choice.moment == 0 || furthest > LIKE_PATH) return furthest;
    gait_attempt attempt;
    if (!gait_fixture_attempt(fixture, &k->timing, &attempt, &k->trouble)) return HUGE_VAL;
    return attempt.met ? furthest : furthest + 2.0 * LIKE_PATH;
}

/* The level's time is kept only if it matters, as it is likely to beside a moving platform. */
static size_t list_clocks(keeper *k, size_t start, double clocks[3])
{
    const gait_played_moment *moments = k->played.moments.items, *nearest = &moments[start];
    for (size_t i = start; i <= k->end; i++) {
        if (moments[i].platform.gap < nearest->platform.gap) nearest = &moments[i];
    }
    size_t count = 0;
    bool has_platform = isfinite(nearest->platform.gap),
         is_soon = moments[start].time < SHORT_WAIT_SECONDS;
    double time, earliest = nearest->time - moments[start].time + ROOM_BEFORE_SECONDS;
    if (!has_platform) clocks[count++] = (double)NAN;
    if (is_soon) clocks[count++] = 0.0;
    if (has_platform && gait_find_phase(&k->fixture, &nearest->platform, earliest, &time))
        clocks[count++] = time - nearest->time;
    if (!is_soon) clocks[count++] = 0.0;
    if (has_platform) clocks[count++] = (double)NAN;
    return count;
}

/* Gives the first that follows the stretch, or else the nearest, and how far that strays. */
static double choose_start(keeper *k, draft *best)
{
    gait_start_choices starts;
    gait_played_starts(&k->played, k->end, &starts);
    double clocks[3], least = HUGE_VAL;
    size_t count = list_clocks(k, starts.items[0].moment, clocks) * starts.count;
    for (size_t i = 0; i < count && least > SAME_PATH; i++) {
        draft d = {starts.items[i % starts.count], clocks[i / starts.count], 0};
        double strays = play_draft(k, d);
        if (strays >= least) continue;
        least = strays;
        *best = d;
    }
    return least;
}

static bool can_be_done(keeper *k)
{
    gait_verdict verdict;
    gait_kept_judge(&k->fixture, k->test, &k->tuning, &k->timing, &verdict);
    return verdict.found;
}

/* Counts its falls, and finds a slip in the name of an outcome of the caller's making. What must
 * stay impossible is so by way of a fall too. */
static bool rehearse(keeper *k, gait_error *error)
{
    gait_attempt attempt;
    if (!gait_fixture_set(&k->fixture, k->test, error) ||
        !gait_fixture_attempt(&k->fixture, &k->timing, &attempt, error)) {
        return false;
    }
    k->test->limits_falls = attempt.met && !k->test->impossible;
    k->test->falls = attempt.dips;
    return attempt.met || !attempt.missing || k->choice.moment > 0 ||
           gait_kept_refuse_missing(k->test, error);
}

static bool make_test(keeper *k, gait_keep_choice choice, gait_error *error)
{
    k->choice = choice;
    k->test->limits_falls = false;
    k->end = choice.moment > k->played.first && choice.moment <= k->played.last ? choice.moment
                                                                                : k->played.last;
    draft d = {0};
    double strays = choose_start(k, &d);
    if (!isfinite(strays) && k->trouble.status != GAIT_OK)
        return gait_fail(error, k->trouble.status, "%s", k->trouble.message);
    if (strays > SAME_PATH && !(isfinite(strays) && write_draft(k, d) &&
                                (choice.moment > 0 ? can_be_done(k) : strays < NEAR_PATH))) {
        return gait_fail(
            error, GAIT_ERROR_FILE,
            "this stretch goes otherwise in a fresh game of its style and level, so it "
            "cannot be a test; it may rest on an edit since, or on something that was "
            "done long before or from outside the level");
    }
    for (d.roughness = GAIT_KEY_ROUGHNESSES - 1; d.roughness > 0; d.roughness--) {
        if (play_draft(k, d) <= gait_max(LIKE_PATH, strays + SAME_PATH)) break;
    }
    if (!write_draft(k, d) || k->test->pool.failed) return gait_fail_memory(error);
    if (!rehearse(k, error)) return false;
    return k->test->keys.count <= GAIT_KEPT_MAX_KEYS ||
           gait_fail(error, GAIT_ERROR_LIMIT, "this stretch has over %d changes of input",
                     GAIT_KEPT_MAX_KEYS);
}

static bool make_likeliest(keeper *k, gait_error *error)
{
    gait_keep_choices choices;
    if (!list_choices(&k->played, &choices, error) || !open_fixture(k, error)) return false;
    return (choices.fell && make_test(k, gait_likeliest_choice(&choices, true), error) &&
            !can_be_done(k)) ||
           make_test(k, choices.items[0], error);
}

bool gait_keep(gait_game *game, gait_stretch stretch, const gait_keep_choice *choice,
               const char *path, const atomic_bool *stop, gait_kept_test *test, gait_error *error)
{
    *test = (gait_kept_test){0};
    if (!gait_path_format(&test->path, "%s", path))
        return gait_fail(error, GAIT_ERROR_LIMIT, "the path is too long");
    keeper k = {.test = test, .fixture.stop = stop};
    bool kept = gait_played_open(&k.played, game, stretch, error) &&
                (k.played.first < k.played.last ||
                 list_choices(&k.played, &(gait_keep_choices){0}, error)) &&
                (choice ? open_fixture(&k, error) && make_test(&k, *choice, error)
                        : make_likeliest(&k, error));
    if (stop && atomic_load(stop))
        kept = gait_fail(error, GAIT_ERROR_SYSTEM, "keeping the test was cancelled");
    gait_timing_free(&k.timing);
    gait_fixture_close(&k.fixture);
    gait_script_map_free(&k.values);
    gait_played_close(&k.played);
    return kept;
}
