#include "sim/scripts/errors.h"

#include "base/text/encoding.h"
#include <stdlib.h>
#include <string.h>

const char *gait_next_line(const char *line)
{
    line += strcspn(line, "\r\n");
    return line + (strncmp(line, "\r\n", 2) == 0 ? 2 : *line != '\0');
}

_Noreturn void gait_raise(lua_State *L, const gait_error *error)
{
    lua_pushstring(L, error->message);
    lua_error(L);
    abort();
}

/* The registry key of that line. */
static const char MOVING_COLLIDER_LINE;

void gait_note_moving_collider(lua_State *L)
{
    gait_script_push_users_line(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &MOVING_COLLIDER_LINE);
}

_Noreturn void gait_raise_from_step(lua_State *L, const gait_error *error)
{
    bool has_line = lua_rawgetp(L, LUA_REGISTRYINDEX, &MOVING_COLLIDER_LINE) == LUA_TSTRING;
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
    for (const char *line = text; *line; line = gait_next_line(line), number++) {
        if (length > 0 && line_has_word(line, word, length)) return number;
        if (line_has_word(line, "return", strlen("return"))) last_return = number;
    }
    return last_return;
}

void gait_place_in_module(const gait_source_provider *sources, const char *script,
                          const char *module, const char *cause, gait_error *error)
{
    gait_text text = {0};
    gait_source source;
    bool found = sources->find(sources->user, script, module, &source, NULL);
    if (found) gait_text_decode(source.bytes, source.size, &text);
    gait_error_set(error, GAIT_ERROR_SCRIPT, "%s:%d: %s", found && module ? source.path : script,
                   blame_line(text.bytes ? text.bytes : "", cause), cause);
    gait_text_free(&text);
}

void gait_place_in_source(const gait_source_provider *sources, const char *script,
                          const char *cause, gait_error *error)
{
    gait_place_in_module(sources, script, NULL, cause, error);
}
