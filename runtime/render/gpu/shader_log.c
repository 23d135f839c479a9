/* Mesa:       0:12(5): error: cause
 * NVIDIA:     0(12) : error C1008: cause
 * AMD, Apple: ERROR: 0:12: cause */
#include "render/gpu/shader_log.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char *skip(const char *text, const char *word)
{
    return strncmp(text, word, strlen(word)) == 0 ? text + strlen(word) : text;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static gait_shader_fault read_line(const char *text)
{
    gait_shader_fault fault = {0};
    text = skip(text, "ERROR: ");
    if (is_digit(text[0]) && (text[1] == ':' || text[1] == '(') && is_digit(text[2])) {
        char *end;
        fault.line = strtol(text + 2, &end, 10);
        text = end + strcspn(end, ":\n");
        text += strspn(text, ": ");
    }
    fault.cause = skip(text, "error: ");
    fault.cause_size = (int)strcspn(fault.cause, "\r\n");
    return fault;
}

gait_shader_fault gait_shader_log_read(const char *log)
{
    for (const char *line = log; *line; line += strcspn(line, "\n"), line += *line == '\n') {
        gait_shader_fault fault = read_line(line);
        bool warning = skip(fault.cause, "warning") != fault.cause || skip(line, "WARNING") != line;
        if (!warning && fault.cause_size > 0) return fault;
    }
    return read_line("the driver gives no reason");
}
