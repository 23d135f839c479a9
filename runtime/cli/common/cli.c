#include "cli/common/cli.h"

#include "base/text/text.h"
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 8192, MOST_OPTIONS = 64 };

static void write_line(FILE *stream, const char *format, va_list arguments)
{
    char line[LONGEST_LINE];
    vsnprintf(line, sizeof line, format, arguments);
    gait_text text = {0};
    gait_text_add_printable(&text, line, strlen(line));
    fprintf(stream, "%s\n", text.failed ? "out of memory" : text.bytes);
    gait_text_free(&text);
}

void gait_cli_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(stdout, format, arguments);
    va_end(arguments);
}

void gait_cli_report(const char *format, ...)
{
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, format, arguments);
    va_end(arguments);
}

int gait_cli_usage(const gait_cli *cli, const char *format, ...)
{
    fprintf(stderr, "gait %s: ", cli->command->name);
    va_list arguments;
    va_start(arguments, format);
    write_line(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "See `gait %s --help`.\n", cli->command->name);
    return GAIT_EXIT_USAGE;
}

int gait_cli_fail(const gait_error *error)
{
    gait_cli_report("%s", error->message);
    return error->status == GAIT_ERROR_ARGUMENT ? GAIT_EXIT_USAGE : GAIT_EXIT_FAULT;
}

/* The position of the option that `word` names, or -1. */
static int find_option(const gait_command *command, const char *word)
{
    if (strcmp(word, "-o") == 0) word = "--output";
    size_t size = strcspn(word, "=");
    for (int i = 0; word[1] == '-' && command->options && command->options[i].name; i++) {
        const char *name = command->options[i].name;
        if (strlen(name) + 2 == size && strncmp(name, word + 2, size - 2) == 0) return i;
    }
    return -1;
}

int gait_cli_next(gait_cli *cli, const char **value)
{
    if (!cli->options_ended && cli->next < cli->count &&
        strcmp(cli->arguments[cli->next], "--") == 0) {
        cli->options_ended = true;
        cli->next++;
    }
    *value = NULL;
    if (cli->next == cli->count) return GAIT_CLI_END;
    const char *word = cli->arguments[cli->next++];
    if (cli->options_ended || word[0] != '-' || word[1] == '\0') {
        cli->options_ended = cli->options_ended || cli->command->passes_arguments;
        *value = word;
        return GAIT_CLI_WORD;
    }
    int option = find_option(cli->command, word);
    if (option < 0) {
        *value = word;
        return GAIT_CLI_UNKNOWN;
    }
    const char *equals = strchr(word, '=');
    if (equals) {
        *value = equals + 1;
    } else if (cli->command->options[option].value && cli->next < cli->count) {
        *value = cli->arguments[cli->next++];
    }
    return option;
}

static int refuse_option(const gait_cli *cli, const char *word)
{
    const char *names[MOST_OPTIONS] = {"help"};
    size_t count = 1;
    for (const gait_cli_option *option = cli->command->options;
         option && option->name && count < MOST_OPTIONS; option++) {
        names[count++] = option->name;
    }
    char bare[64];
    const char *name = word + strspn(word, "-");
    snprintf(bare, sizeof bare, "%.*s", (int)strcspn(name, "="), name);
    const char *closest = gait_closest_name(bare, names, count);
    if (!closest) return gait_cli_usage(cli, "unknown option `%s`", word);
    return gait_cli_usage(cli, "unknown option `%s`: did you mean `--%s`?", word, closest);
}

int gait_cli_check(gait_cli cli, bool *wants_help)
{
    const char *value = NULL;
    for (int found = 0; (found = gait_cli_next(&cli, &value)) != GAIT_CLI_END;) {
        if (found == GAIT_CLI_WORD) continue;
        if (found == GAIT_CLI_UNKNOWN) {
            *wants_help = strcmp(value, "--help") == 0 || strcmp(value, "-h") == 0;
            return *wants_help ? GAIT_EXIT_OK : refuse_option(&cli, value);
        }
        const gait_cli_option *option = &cli.command->options[found];
        if (option->value && !value) {
            return gait_cli_usage(&cli, "--%s needs a value: --%s %s", option->name, option->name,
                                  option->value);
        }
        if (!option->value && value)
            return gait_cli_usage(&cli, "--%s takes no value", option->name);
    }
    return GAIT_EXIT_OK;
}

static bool read_number(const char *text, double low, double high, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && *end == '\0' && *number >= low && *number <= high;
}

bool gait_cli_number(const gait_cli *cli, int option, const char *value, double low, double high,
                     double *number)
{
    if (read_number(value, low, high, number)) return true;
    gait_cli_usage(cli, "--%s must be a number from %g to %g, not `%s`",
                   cli->command->options[option].name, low, high, value);
    return false;
}

bool gait_cli_integer(const gait_cli *cli, int option, const char *value, int64_t low, int64_t high,
                      int64_t *integer)
{
    double number = 0.0;
    if (read_number(value, (double)low, (double)high, &number) && number == floor(number) &&
        fabs(number) <= 0x1p53) {
        *integer = (int64_t)number;
        return true;
    }
    gait_cli_usage(cli, "--%s must be a whole number from %lld to %lld, not `%s`",
                   cli->command->options[option].name, (long long)low, (long long)high, value);
    return false;
}

bool gait_cli_scale(const gait_cli *cli, int option, const char *value, double *scale)
{
    return gait_cli_number(cli, option, value, 1e-6, 1e6, scale);
}

bool gait_cli_up_axis(const gait_cli *cli, const char *value, const char **axis)
{
    bool is_y = strcmp(value, "y") == 0 || strcmp(value, "Y") == 0;
    bool is_z = strcmp(value, "z") == 0 || strcmp(value, "Z") == 0;
    if (is_y || is_z) {
        *axis = is_y ? "y" : "z";
    } else {
        gait_cli_usage(cli, "--up takes y or z, not '%s'", value);
    }
    return is_y || is_z;
}
