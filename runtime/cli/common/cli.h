/* What the commands share: reading arguments, and reporting. Each command is a gait_command in a
 * file of its own, listed in main.c. */
#ifndef GAIT_CLI_COMMON_CLI_H
#define GAIT_CLI_COMMON_CLI_H

#include "base/error.h"

enum {
    GAIT_EXIT_OK = 0,
    GAIT_EXIT_FAULT = 1, /* a script or file is at fault */
    GAIT_EXIT_USAGE = 2,
};

typedef struct {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value, or NULL if it takes none */
    const char *help;
} gait_cli_option;

typedef struct gait_cli gait_cli;

typedef struct {
    const char *name;
    const char *arguments; /* for the help, such as "[STYLE]" */
    const char *about;
    const gait_cli_option *options; /* ends in a NULL name; may be NULL */
    /* Returns the exit status. The options are well formed, and --help has been dealt with. */
    int (*run)(gait_cli *cli);
    bool passes_arguments; /* all after the first word is the command's, dashes or not */
} gait_command;

struct gait_cli {
    const gait_command *command;
    bool is_implied; /* no command was named, as when a file is dropped on the program */
    const char *program;
    char **arguments; /* those after the command's name */
    int count, next;
    bool options_ended;
};

enum { GAIT_CLI_END = -1, GAIT_CLI_WORD = -2, GAIT_CLI_UNKNOWN = -3 };

/* Reports any unknown or malformed option before a command runs. Returns the exit status. */
int gait_cli_check(gait_cli cli, bool *wants_help);

/* Reads one argument. Returns an option's position in the command's list, with its `value` (from
 * "--name value" or "--name=value"); or GAIT_CLI_WORD, with the word; or GAIT_CLI_END. */
int gait_cli_next(gait_cli *cli, const char **value);

/* Read an option's value. If it is no such number, they report wrong usage and return false. */
bool gait_cli_number(const gait_cli *cli, int option, const char *value, double low, double high,
                     double *number);
bool gait_cli_integer(const gait_cli *cli, int option, const char *value, int64_t low, int64_t high,
                      int64_t *integer);

/* The same for --scale and --up, which say how to read a model. `axis` gets "y" or "z". */
bool gait_cli_scale(const gait_cli *cli, int option, const char *value, double *scale);
bool gait_cli_up_axis(const gait_cli *cli, const char *value, const char **axis);

/* Reports wrong usage, points to the help, and returns GAIT_EXIT_USAGE. */
int gait_cli_usage(const gait_cli *cli, const char *format, ...) GAIT_PRINTF(2, 3);

/* Reports the error. Returns GAIT_EXIT_USAGE for GAIT_ERROR_ARGUMENT, else GAIT_EXIT_FAULT. */
int gait_cli_fail(const gait_error *error);

/* Write a line to standard output or error, with anything that could steer a terminal escaped. */
void gait_cli_print(const char *format, ...) GAIT_PRINTF(1, 2);
void gait_cli_report(const char *format, ...) GAIT_PRINTF(1, 2);

#endif
