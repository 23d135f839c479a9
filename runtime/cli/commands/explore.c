/* gait explore: plays a level by search, and reports what it finds. */
#include "search/explore/explore.h"
#include "base/memory/pool.h"
#include "base/system/lock.h"
#include "base/system/process.h"
#include "base/system/system.h"
#include "base/system/usage.h"
#include "base/text/scan.h"
#include "cli/commands/commands.h"
#include "cli/common/output_paths.h"
#include "cli/common/settings.h"
#include "game/game.h"
#include "search/explore/report/svg.h"
#include "search/slug.h"
#include <inttypes.h>
#include <string.h>

enum { LEVEL, TICKS, SEED, THREADS, OUT, JSON, SVG, SET, SCALE, UP, STATS };

static const gait_cli_option OPTIONS[] = {
    [LEVEL] = {"level", "LEVEL",
               "A level's name, a .lua file or a model. Default: the style's own"},
    [TICKS] = {"ticks", "N", "Ticks to search for. Default: until it settles, or 10000000"},
    [SEED] = {"seed", "N", "Another seed tries other inputs. Default: 1"},
    [THREADS] = {"threads", "N", "How many threads to use. Default: one for each core"},
    [OUT] = {"out", "DIR", "The folder for its recordings. Default: explored"},
    [JSON] = {"json", NULL, "Prints JSON in place of the report"},
    [SVG] = {"svg", "OUT.svg", "Also draws the map from above"},
    [SET] = {"set", "NAME=VALUE", "Sets a parameter"},
    [SCALE] = {"scale", "N", "Multiplies the size of a model used as the level"},
    [UP] = {"up", "y|z", "Which way is up in that model"},
    [STATS] = {"stats", NULL, "Also reports the time and memory that the search took"},
    {NULL, NULL, NULL},
};

enum { USUAL_MOST_TICKS = 10000000, MAX_THREADS = 256, SLICE = 2000 };

/* In seconds. Progress comes ever more seldom, so that a long run's log stays short. */
static const double POLL = 0.01, FIRST_PROGRESS = 1.0, LONGEST_SILENCE = 30.0;

typedef struct {
    gait_game_desc game;
    gait_cli_settings settings;
    gait_explore_desc search;
    const char *out, *svg;
    bool json, stats;
    gait_pool strings;
} request;

static bool read_option(const gait_cli *cli, request *work, int option, const char *value)
{
    int64_t number = 0;
    bool is_good = true;
    switch (option) {
    case LEVEL: work->game.level = value; break;
    case TICKS:
        is_good = gait_cli_integer(cli, option, value, 1, INT64_C(1000000000000), &number);
        work->search.ticks = (uint64_t)number;
        work->search.settles = false;
        break;
    case SEED:
        is_good = gait_cli_integer(cli, option, value, 0, INT64_C(1) << 53, &number);
        work->search.seed = (uint64_t)number;
        break;
    case THREADS:
        is_good = gait_cli_integer(cli, option, value, 1, MAX_THREADS, &number);
        work->search.threads = (int)number;
        break;
    case OUT:
        work->out = value;
        if (!*value) gait_cli_usage(cli, "--out needs a folder's name");
        return *value;
    case JSON: work->json = true; break;
    case SVG: work->svg = value; break;
    case SET: return gait_cli_add_setting(cli, value, &work->settings);
    case SCALE: return gait_cli_scale(cli, option, value, &work->game.level_scale);
    case UP: return gait_cli_up_axis(cli, value, &work->game.level_up);
    case STATS: work->stats = true; break;
    default:
        is_good = !work->game.style;
        if (!is_good) gait_cli_usage(cli, "one style at a time, and `%s` is a second", value);
        work->game.style = value;
    }
    return is_good;
}

static void show_progress(const gait_explore_map *map, const request *work, double seconds)
{
    size_t counts[GAIT_FINDING_KINDS] = {0};
    for (size_t i = 0; i < map->findings.count; i++) counts[map->findings.items[i].kind]++;
    char share[32] = "";
    if (!work->search.settles)
        snprintf(share, sizeof share, " (%.0f%%)",
                 100.0 * (double)map->ticks / (double)work->search.ticks);
    gait_cli_report(
        "%4.0f s  %" PRIu64 " ticks%s, %.0f m2, %.0f%% settled; falls %zu, traps %zu, stuck %zu",
        seconds, map->ticks, share, gait_explore_area(map).reached, 100.0 * map->settled,
        counts[GAIT_FINDING_FALL], counts[GAIT_FINDING_TRAP], counts[GAIT_FINDING_STUCK]);
}

static const gait_explore_map *search(gait_explore *explore, const request *work)
{
    double start = gait_clock(), next_progress = FIRST_PROGRESS;
    for (uint64_t ticks = 0;;) {
        if (gait_process_is_interrupted()) gait_explore_stop(explore);
        double seconds = gait_clock() - start;
        if (gait_explore_is_busy(explore)) gait_sleep(POLL);
        if (gait_explore_is_busy(explore) && seconds < next_progress) continue;
        const gait_explore_map *map = gait_explore_update(explore, SLICE);
        if (map->status != GAIT_EXPLORE_RUNNING) return map;
        if (seconds >= next_progress && map->ticks > ticks) {
            show_progress(map, work, seconds);
            next_progress = seconds + gait_clamp(seconds / 4.0, FIRST_PROGRESS, LONGEST_SILENCE);
            ticks = map->ticks;
        }
    }
}

/* Numbered, since names may differ only in what a file's name cannot hold. */
static bool name_recordings(const gait_explore_map *map, request *work, const char **paths,
                            gait_error *error)
{
    size_t counts[GAIT_FINDING_KINDS] = {0};
    for (size_t i = 0; i < map->findings.count; i++) {
        const gait_finding *finding = &map->findings.items[i];
        gait_slug slug = gait_slug_of(finding->kind == GAIT_FINDING_NAME ? finding->text : "", '-');
        for (char *at = slug.text; *at; at++) *at = gait_lower(*at);
        char name[2 * sizeof slug.text];
        snprintf(name, sizeof name, "%s-%zu%s%s.gaitrec", gait_finding_noun(finding->kind),
                 ++counts[finding->kind], *slug.text ? "-" : "", slug.text);
        gait_path path;
        if (!gait_path_join(&path, work->out, name))
            return gait_fail(error, GAIT_ERROR_FILE, "the path given to --out is too long");
        paths[i] = gait_pool_string(&work->strings, path.text, strlen(path.text));
    }
    return !work->strings.failed || gait_fail_memory(error);
}

static bool write_report(const gait_explore_report *report, const request *work, gait_error *error)
{
    gait_text text = {0};
    (work->json ? gait_explore_write_json : gait_explore_write_summary)(report, &text);
    if (!text.failed) fputs(text.bytes, stdout);
    text.size = 0;
    if (work->svg) gait_explore_write_svg(report, &text);
    bool written = text.failed ? gait_fail_memory(error)
                               : !work->svg || gait_output_write(GAIT_OUTPUT_SHEET, work->svg,
                                                                 text.bytes, text.size, error);
    gait_text_free(&text);
    return written;
}

static bool report_findings(gait_explore *explore, const gait_explore_map *map, gait_game *game,
                            request *work, gait_error *error)
{
    const char **paths =
        (const char **)gait_pool_take(&work->strings, (map->findings.count + 1) * sizeof *paths);
    gait_explore_report report = {map, gait_game_script(game, GAIT_ROLE_STYLE).name,
                                  gait_game_script(game, GAIT_ROLE_LEVEL).name, work->search.seed,
                                  paths};
    if (map->status == GAIT_EXPLORE_STOPPED) gait_cli_report("Stopped. Writing what was found.");
    return (paths || gait_fail_memory(error)) && name_recordings(map, work, paths, error) &&
           gait_explore_record(explore, paths, gait_process_is_interrupted, error) &&
           write_report(&report, work, error);
}

static bool can_write_in(const char *folder, gait_error *error)
{
    gait_path probe;
    if (!gait_path_join(&probe, folder, ".gait-explore-probe"))
        return gait_fail(error, GAIT_ERROR_FILE, "%s: this path is too long", folder);
    if (!gait_file_replace(probe.text, "", 0, error))
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot write in this folder", folder);
    gait_file_remove(probe.text);
    return true;
}

static bool check_outputs(const request *work, gait_error *error)
{
    return gait_folder_make(work->out, error) && can_write_in(work->out, error) &&
           gait_cli_check_output(GAIT_OUTPUT_SHEET, work->svg, error);
}

static bool explore_game(gait_game *game, request *work, gait_error *error)
{
    gait_process_catch_interrupts();
    double start = gait_clock(), processor_start = gait_process_usage().processor_seconds;
    gait_explore *explore =
        check_outputs(work, error) ? gait_explore_start(game, &work->search, error) : NULL;
    if (!explore) return false;
    const gait_explore_map *map = search(explore, work);
    if (work->stats) {
        gait_usage usage = gait_process_usage();
        gait_cli_report("searched for %.3f s, with %.3f s of processor time, %" PRIu64
                        " ticks replayed, and at most %.0f MB",
                        gait_clock() - start, usage.processor_seconds - processor_start,
                        map->replayed, usage.peak_bytes / (1 << 20));
    }
    if (map->status == GAIT_EXPLORE_FAILED) *error = map->failure;
    bool reported =
        map->status != GAIT_EXPLORE_FAILED && report_findings(explore, map, game, work, error);
    gait_explore_destroy(explore);
    return reported;
}

static int run_explore(gait_cli *cli)
{
    request work = {.game.default_level = "playground",
                    .search = {.seed = 1,
                               .ticks = USUAL_MOST_TICKS,
                               .settles = true,
                               .no_routes = true,
                               .threads = gait_processor_count()},
                    .out = "explored"};
    int status = GAIT_EXIT_OK;
    const char *value = NULL;
    for (int option; !status && (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;)
        status = read_option(cli, &work, option, value) ? GAIT_EXIT_OK : GAIT_EXIT_USAGE;
    if (!status) {
        work.game.params = work.settings.items;
        work.game.param_count = work.settings.count;
        gait_error error;
        gait_game *game = gait_game_create(&work.game, &error);
        if (!game || !explore_game(game, &work, &error)) status = gait_cli_fail(&error);
        gait_game_destroy(game);
    }
    gait_pool_free(&work.strings);
    return status;
}

const gait_command gait_explore_command = {
    .name = "explore",
    .arguments = "[STYLE]",
    .about = "Playtests a level: finds what the player can reach, and any falls and traps",
    .options = OPTIONS,
    .run = run_explore,
};
