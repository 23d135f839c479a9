/* gait list: every style, camera and level that can be asked for by name. */
#include "base/system/file.h"
#include "game/mods/catalog.h"

#include "cli/commands/commands.h"
#include "game/game.h"
#include <stdio.h>
#include <string.h>

enum { NAME_COLUMN = 14 };

static const double PATIENCE = 0.25, GAVE_UP = -1.0;

/* A file's name may hold a line feed, and must not pass for another entry. */
static void keep_to_one_line(char *text)
{
    for (char *at = strpbrk(text, "\n\t"); at; at = strpbrk(at, "\n\t")) *at = '?';
}

static void print_entry(const gait_entry *entry)
{
    gait_path line;
    gait_path_format(&line, "%-7s %-*s %s", gait_role_name(entry->kind), NAME_COLUMN, entry->name,
                     entry->broken ? "(broken)" : entry->about);
    size_t size = strlen(line.text);
    while (size > 0 && line.text[size - 1] == ' ') line.text[--size] = '\0';
    if (!entry->bundled && strcmp(entry->name, entry->path) != 0) {
        snprintf(line.text + size, sizeof line.text - size, "  [%.2000s]", entry->path);
    }
    keep_to_one_line(line.text);
    gait_cli_print("%s", line.text);
}

/* A level's model is taken on trust once reading it turns out to be slow. */
static bool give_up_slow_load(void *deadline, double fraction)
{
    (void)fraction;
    if (gait_clock() > *(double *)deadline) *(double *)deadline = GAVE_UP;
    return *(double *)deadline != GAVE_UP;
}

/* The catalog only reads a mod. Starting a game with it, in the sandbox, finds the other faults. */
static void try_mod(gait_entry *entry)
{
    if (entry->bundled || entry->problem || !gait_ends_with(entry->path, ".lua")) return;
    double deadline = gait_clock() + PATIENCE;
    gait_game_desc desc = {
        .style = entry->kind == GAIT_ROLE_STYLE ? entry->path : "simple",
        .camera = entry->kind == GAIT_ROLE_CAMERA ? entry->path : NULL,
        .level = entry->kind == GAIT_ROLE_LEVEL ? entry->path : "flat",
        .progress = give_up_slow_load,
        .progress_user = &deadline,
    };
    gait_error error;
    gait_game *game = gait_game_create(&desc, &error);
    entry->broken = !game && deadline != GAVE_UP;
    if (entry->broken && !strstr(error.message, entry->path)) {
        gait_error_set(&error, error.status, "%s: %s", entry->path, error.message);
    }
    if (entry->broken) entry->problem = gait_string_copy(NULL, error.message);
    gait_game_destroy(game);
}

static int run(gait_cli *cli)
{
    const char *word = NULL;
    if (gait_cli_next(cli, &word) != GAIT_CLI_END) {
        return gait_cli_usage(cli, "it takes no arguments, but was given `%s`", word);
    }
    gait_catalog catalog = {0};
    gait_catalog_refresh(&catalog);
    for (size_t i = 0; i < catalog.entries.count; i++) {
        try_mod(&catalog.entries.items[i]);
        print_entry(&catalog.entries.items[i]);
    }
    for (size_t i = 0; i < catalog.entries.count; i++) {
        char *problem = catalog.entries.items[i].problem;
        if (!problem) continue;
        keep_to_one_line(problem);
        gait_cli_report("%s", problem);
    }
    gait_catalog_free(&catalog);
    return GAIT_EXIT_OK;
}

const gait_command gait_list_command = {
    .name = "list",
    .arguments = "",
    .about = "Lists the styles, cameras and levels, mods included",
    .run = run,
};
