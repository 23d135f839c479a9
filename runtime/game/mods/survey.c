#include "game/mods/survey.h"

#include "base/system/file.h"
#include "base/text/encoding.h"
#include "script/compile/lexer.h"
#include "script/script.h"
#include <stdio.h>
#include <string.h>

typedef struct {
    gait_token before, last; /* the two tokens before the one being looked at */
    bool has_tick, has_frame, has_build, has_return, runs_games;
    bool has_start_rule, has_style_field;
    gait_token about;
} clues;

/* `function t.NAME(`, `function NAME(` or `NAME =`. */
static bool defines(const clues *seen, gait_token token, bool in_header, const char *name)
{
    if (!gait_token_is(seen->last, name)) return false;
    if (gait_token_is(token, "(")) return in_header;
    return gait_token_is(token, "=") && !gait_token_is(seen->before, "for");
}

/* `parts = { "NAME"`, which stands in for a camera's `frame`. */
static bool lists_parts(const clues *seen, gait_token token, gait_lexer rest)
{
    return defines(seen, token, false, "parts") && !gait_token_is(seen->before, "local") &&
           gait_token_is(gait_lexer_next(&rest), "{") &&
           gait_lexer_next(&rest).kind == GAIT_TOKEN_STRING;
}

/* A move has a `tick` too, but also a rule for starting. A style that holds a move of its own has
 * both, and is known by its `moves` or its `gait.params`. */
static void note_move_clues(clues *seen, gait_token token, bool in_header)
{
    seen->has_start_rule |= defines(seen, token, in_header, "starts_on") ||
                            defines(seen, token, in_header, "can_start");
    seen->has_style_field |=
        (defines(seen, token, false, "moves") && !gait_token_is(seen->before, "local")) ||
        (gait_token_is(seen->before, "gait") && gait_token_is(token, "params"));
}

static clues read_clues(const gait_text *text)
{
    clues seen = {0};
    gait_lexer lexer = {text->bytes, text->bytes + text->size};
    bool in_header = false;
    for (gait_token token = gait_lexer_next(&lexer); token.kind != GAIT_TOKEN_END;
         seen.before = seen.last, seen.last = token, token = gait_lexer_next(&lexer)) {
        seen.has_tick |= defines(&seen, token, in_header, "tick");
        seen.has_frame |=
            defines(&seen, token, in_header, "frame") || lists_parts(&seen, token, lexer);
        seen.has_build |= defines(&seen, token, in_header, "build");
        seen.has_return |= gait_token_is(token, "return");
        seen.runs_games |= gait_token_is(seen.before, "gait") && gait_token_is(token, "game");
        note_move_clues(&seen, token, in_header);
        if (!seen.about.size && token.kind == GAIT_TOKEN_STRING &&
            gait_token_is(seen.before, "about") && gait_token_is(seen.last, "=")) {
            seen.about = token;
        }
        in_header = gait_token_is(token, "function") || (in_header && !gait_token_is(token, "("));
    }
    return seen;
}

static void describe(gait_token literal, gait_script_survey *survey)
{
    if (literal.size < 2 || literal.start[0] == '[') return;
    char plain[sizeof survey->about];
    size_t size = 0;
    for (size_t i = 1; i + 1 < literal.size && size < sizeof plain; i++) {
        if (literal.start[i] == '\\' && strchr("\"'\\", literal.start[i + 1])) i++;
        char letter = literal.start[i];
        plain[size++] = (char)(letter == '\n' || letter == '\t' ? ' ' : letter);
    }
    gait_text text = {0};
    gait_text_add_printable(&text, plain, size);
    /* Cut between characters. */
    size = text.size < sizeof survey->about ? text.size : sizeof survey->about - 1;
    while (size > 0 && (text.bytes[size] & 0xc0) == 0x80) size--;
    if (!text.failed) snprintf(survey->about, sizeof survey->about, "%.*s", (int)size, text.bytes);
    gait_text_free(&text);
}

static void compile(lua_State *L, void *source)
{
    gait_script_compile(L, source);
}

static bool compiles(gait_source source, gait_error *error)
{
    gait_script *script = gait_script_create(&(gait_script_desc){.kind = GAIT_SCRIPT_VIEW}, error);
    bool ok = script && gait_script_protect(gait_script_lua(script), compile, &source, error);
    gait_script_destroy(script);
    return ok;
}

bool gait_survey_file(const char *path, bool check_syntax, gait_script_survey *survey,
                      gait_error *error)
{
    *survey = (gait_script_survey){0};
    gait_text contents = {0}, text = {0};
    if (!gait_file_read(path, GAIT_SOURCE_LIMIT, &contents, error)) return false;
    gait_text_decode(contents.bytes, contents.size, &text);
    bool ok = !text.failed || gait_fail_memory(error);
    if (ok) {
        clues seen = read_clues(&text);
        bool is_move = seen.has_start_rule && !seen.has_style_field;
        survey->has_kind = ((seen.has_tick && !is_move) || seen.has_frame || seen.has_build) &&
                           seen.has_return && !seen.runs_games;
        survey->kind = seen.has_build                     ? GAIT_ROLE_LEVEL
                       : seen.has_frame && !seen.has_tick ? GAIT_ROLE_CAMERA
                                                          : GAIT_ROLE_STYLE;
        describe(seen.about, survey);
        ok = !check_syntax || compiles((gait_source){path, contents.bytes, contents.size}, error);
    }
    gait_text_free(&text);
    gait_text_free(&contents);
    return ok;
}
