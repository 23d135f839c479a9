#include "game/output/problems.h"
#include "game/reload/sources.h"
#include <stdlib.h>
#include <string.h>

static const char *next_line(const char *line)
{
    line += strcspn(line, "\r\n");
    return line + (strncmp(line, "\r\n", 2) == 0 ? 2 : *line != '\0');
}

static void copy_printable(char *to, size_t capacity, const char *bytes, size_t size)
{
    gait_text text = {0};
    gait_text_add_printable(&text, bytes, size);
    gait_copy_cut(to, capacity, text.bytes ? text.bytes : "");
    gait_text_free(&text);
}

static void describe(const gait_game *game, const char *message, gait_problem *problem)
{
    *problem = (gait_problem){0};
    gait_copy_cut(problem->message, sizeof problem->message, *message ? message : "an error");
    gait_path file;
    const char *cause = message;
    bool placed = gait_script_split_error(message, &file, &problem->line, &cause);
    gait_copy_cut(problem->cause, sizeof problem->cause, placed ? cause : message);
    if (!placed) return;
    gait_copy_cut(problem->file, sizeof problem->file, file.text);

    gait_text text = {0};
    gait_sources_text(game, file.text, &text);
    const char *line = text.bytes ? text.bytes : "";
    for (int number = 1; number < problem->line && *line; number++) line = next_line(line);
    size_t length = strcspn(line, "\r\n");
    copy_printable(problem->source_line, sizeof problem->source_line, line,
                   length < sizeof problem->source_line ? length : sizeof problem->source_line);
    gait_text_free(&text);
}

void gait_problem_show(gait_game *game, gait_problem_kind kind, const char *message)
{
    describe(game, message, &game->problems[kind]);
}

void gait_problem_clear_all(gait_game *game)
{
    for (int kind = 0; kind < GAIT_PROBLEM_KINDS; kind++) {
        gait_problem_clear(game, (gait_problem_kind)kind);
    }
}

const gait_problem *gait_game_problem(const gait_game *game)
{
    for (int kind = 0; kind < GAIT_PROBLEM_KINDS; kind++) {
        if (!gait_problem_has(game, (gait_problem_kind)kind)) continue;
        gait_problem *problem = (gait_problem *)&game->problems[kind];
        problem->pauses = gait_problem_has(game, GAIT_PROBLEM_TICK) || !gait_game_has_begun(game);
        return problem;
    }
    return NULL;
}

_Noreturn void gait_raise(lua_State *L, const gait_error *error)
{
    lua_pushstring(L, error->message);
    lua_error(L);
    abort();
}

/* The registry key of that line. */
static const char MOVING_THINGS_LINE;

void gait_note_moving_thing(lua_State *L)
{
    gait_script_push_users_line(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &MOVING_THINGS_LINE);
}

_Noreturn void gait_raise_from_step(lua_State *L, const gait_error *error)
{
    bool has_line = lua_rawgetp(L, LUA_REGISTRYINDEX, &MOVING_THINGS_LINE) == LUA_TSTRING;
    gait_error placed;
    gait_error_set(&placed, error->status, "%s%s", has_line ? lua_tostring(L, -1) : "",
                   error->message);
    gait_raise(L, &placed);
}

static bool is_word_part(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z');
}

static bool line_has_word(const char *line, const char *word, size_t length)
{
    for (const char *at = line; *at && !strchr("\r\n", *at) && strncmp(at, "--", 2) != 0; at++) {
        if (strncmp(at, word, length) != 0 || is_word_part(at[length])) continue;
        if (at == line || !is_word_part(at[-1])) return true;
    }
    return false;
}

/* The first line with the first `word` of the message, or else the last that has a `return`. */
static int blame_line(const char *text, const char *message)
{
    const char *word = strchr(message, '`');
    size_t length = word ? strcspn(++word, "`") : 0;
    int number = 1, last_return = 1;
    for (const char *line = text; *line; line = next_line(line), number++) {
        if (length > 0 && line_has_word(line, word, length)) return number;
        if (line_has_word(line, "return", strlen("return"))) last_return = number;
    }
    return last_return;
}

typedef struct {
    void (*read)(lua_State *L, void *user);
    void *user;
} table_reader;

static int l_read_table(lua_State *L)
{
    const table_reader *reader = lua_touserdata(L, lua_upvalueindex(1));
    reader->read(L, reader->user);
    return 0;
}

void gait_read_script_table(gait_game *game, lua_State *L, const char *script,
                            void (*read)(lua_State *L, void *user), void *user)
{
    table_reader reader = {read, user};
    lua_pushlightuserdata(L, &reader);
    lua_pushcclosure(L, l_read_table, 1);
    lua_pushvalue(L, -2);
    if (lua_pcall(L, 1, 0, 0) == LUA_OK) return;

    const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an error";
    gait_text text = {0};
    gait_sources_text(game, script, &text);
    gait_error error;
    gait_path file;
    int line;
    const char *cause = message;
    gait_script_split_error(message, &file, &line, &cause);
    gait_error_set(&error, GAIT_ERROR_SCRIPT, "%s:%d: %s", script,
                   blame_line(text.bytes ? text.bytes : "", cause), cause);
    gait_text_free(&text);
    gait_raise(L, &error);
}
