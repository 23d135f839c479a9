#include "game/output/problems.h"

#include "import/load.h"
#include "sim/scripts/errors.h"
#include <string.h>

static void copy_printable(char *to, size_t capacity, const char *bytes, size_t size)
{
    gait_text text = {0};
    gait_text_add_printable(&text, bytes, size);
    gait_copy_cut(to, capacity, text.bytes ? text.bytes : "");
    gait_text_free(&text);
}

static void describe(const gait_game_loader *loader, const char *message, gait_problem *problem)
{
    *problem = (gait_problem){0};
    gait_copy_cut(problem->message, sizeof problem->message, *message ? message : "an error");
    gait_path file;
    const char *cause = message;
    bool placed = gait_script_split_error(message, &file, &problem->line, &cause);
    gait_copy_cut(problem->cause, sizeof problem->cause, placed ? cause : message);
    if (!placed) return;
    gait_copy_cut(problem->file, sizeof problem->file, file.text);
    /* What the loader has under a model's path is the script that loads it, and not its text. */
    if (gait_is_model_path(file.text)) return;

    gait_text text = {0};
    gait_loader_text(loader, file.text, &text);
    const char *line = text.bytes ? text.bytes : "";
    for (int number = 1; number < problem->line && *line; number++) line = gait_next_line(line);
    size_t length = strcspn(line, "\r\n");
    copy_printable(problem->source_line, sizeof problem->source_line, line,
                   length < sizeof problem->source_line ? length : sizeof problem->source_line);
    gait_text_free(&text);
}

void gait_problem_show(gait_problems *problems, gait_problem_kind kind, const char *message)
{
    describe(problems->loader, message, &problems->kinds[kind]);
}

void gait_problem_clear_all(gait_problems *problems)
{
    for (int kind = 0; kind < GAIT_PROBLEM_KINDS; kind++) {
        gait_problem_clear(problems, (gait_problem_kind)kind);
    }
}

const gait_problem *gait_problem_first(const gait_problems *problems)
{
    for (int kind = 0; kind < GAIT_PROBLEM_KINDS; kind++) {
        if (gait_problem_has(problems, (gait_problem_kind)kind)) return &problems->kinds[kind];
    }
    return NULL;
}
