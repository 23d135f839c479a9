/* Picks the command, and prints the help. */
#include "base/system/process.h"
#include "base/text/text.h"
#include "cli/commands/commands.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 30 };

/* In the order of the help. */
static const gait_command *const COMMANDS[] = {
    &gait_play_command,    &gait_run_command,   &gait_list_command,    &gait_check_command,
    &gait_measure_command, &gait_solve_command, &gait_explore_command, &gait_test_command,
    &gait_replay_command,  &gait_new_command,   &gait_pack_command,    NULL,
};

static const gait_command *find_command(const char *name)
{
    for (const gait_command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0) return *command;
    }
    return NULL;
}

static void print_row(const char *prefix, const char *name, const char *more, const char *help)
{
    int width = printf("  %s%s %s", prefix, name, more ? more : "");
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", help);
}

static int print_command_help(const gait_command *command)
{
    bool has_arguments = command->arguments && *command->arguments;
    printf("usage: gait %s%s%s%s\n\n%s\n", command->name, has_arguments ? " " : "",
           has_arguments ? command->arguments : "", command->options ? " [OPTION]..." : "",
           command->about);
    if (command->options) putchar('\n');
    for (const gait_cli_option *option = command->options; option && option->name; option++) {
        print_row("--", option->name, option->value, option->help);
    }
    return GAIT_EXIT_OK;
}

static int print_help(void)
{
    puts("Gait: design how a character moves, in Lua that reloads while you play.\n\n"
         "usage: gait [COMMAND] [ARGUMENT]...\n");
    for (const gait_command *const *command = COMMANDS; *command; command++) {
        print_row("", (*command)->name, (*command)->arguments, (*command)->about);
    }
    puts(
        "\nA style is a character controller, written in Lua. With no command, gait plays.\n"
        "`gait COMMAND --help` lists a command's options, and `gait --version` gives the version.");
    return GAIT_EXIT_OK;
}

static int run(int count, char **words)
{
    const char *first = count > 1 ? words[1] : "";
    if (strcmp(first, "--version") == 0) {
        printf("gait %s\n", gait_version());
        return GAIT_EXIT_OK;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        const gait_command *topic = count > 2 ? find_command(words[2]) : NULL;
        return topic ? print_command_help(topic) : print_help();
    }

    const gait_command *named = find_command(first);
    int skipped = named ? 2 : 1;
    gait_cli cli = {
        .command = named                               ? named
                   : gait_ends_with(first, ".gaitrec") ? &gait_replay_command
                                                       : &gait_play_command,
        .is_implied = !named,
        .program = words[0],
        .arguments = words + skipped,
        .count = count - skipped,
    };
    bool wants_help = false;
    int status = gait_cli_check(cli, &wants_help);
    if (status != GAIT_EXIT_OK) return status;
    return wants_help ? print_command_help(cli.command) : cli.command->run(&cli);
}

int main(int count, char **words)
{
    gait_process_start();
    int status = count < 1 ? GAIT_EXIT_USAGE : run(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "gait: cannot write the output: %s\n", strerror(errno));
        if (status == GAIT_EXIT_OK) status = GAIT_EXIT_FAULT;
    }
    return gait_process_end(status);
}
