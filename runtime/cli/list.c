/* gait list: every style, camera and level that can be asked for by name. */
#include "cli/cli.h"
#include "script/catalog.h"

#include <stdio.h>
#include <string.h>

enum { NAME_COLUMN = 14 };

/* A file's name may hold a line feed, and must not pass for another entry. */
static void keep_to_one_line(char *text)
{
    for (char *at = strpbrk(text, "\n\t"); at; at = strpbrk(at, "\n\t")) *at = '?';
}

static void print_entry(const gait_entry *entry)
{
    gait_path line;
    gait_path_format(&line, "%-7s %-*s %s", gait_entry_kind_name(entry->kind), NAME_COLUMN,
                     entry->name, entry->broken ? "(broken)" : entry->about);
    size_t size = strlen(line.text);
    while (size > 0 && line.text[size - 1] == ' ') line.text[--size] = '\0';
    if (!entry->bundled && strcmp(entry->name, entry->path) != 0) {
        snprintf(line.text + size, sizeof line.text - size, "  [%.2000s]", entry->path);
    }
    keep_to_one_line(line.text);
    gait_cli_print("%s", line.text);
}

static int run(gait_cli *cli)
{
    const char *word = NULL;
    if (gait_cli_next(cli, &word) != GAIT_CLI_END) {
        return gait_cli_usage(cli, "it takes no arguments, but was given `%s`", word);
    }
    gait_catalog catalog = {0};
    gait_catalog_refresh(&catalog);
    for (size_t i = 0; i < catalog.entries.count; i++) print_entry(&catalog.entries.items[i]);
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
