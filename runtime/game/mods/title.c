#include "game/mods/title.h"

#include "script/compile/lexer.h"
#include "sim/params/value.h"

/* The string of `style.name = "..."`, or of `name = "..."` in a table that no call is given. */
static gait_token find_title(const gait_text *script)
{
    gait_lexer lexer = {script->bytes, script->bytes + script->size};
    gait_token before = {0}, last = {0}, token = gait_lexer_next(&lexer);
    int depth = 0;
    bool is_style = true;
    for (; token.kind != GAIT_TOKEN_END;
         before = last, last = token, token = gait_lexer_next(&lexer)) {
        if (gait_token_is(token, "{") && depth++ == 0) {
            is_style = gait_token_is(last, "=") || gait_token_is(last, "return");
        }
        depth -= gait_token_is(token, "}");
        if (token.kind == GAIT_TOKEN_STRING && gait_token_is(last, "=") &&
            gait_token_is(before, "name") && (depth == 0 || (depth == 1 && is_style))) {
            return token;
        }
    }
    return token;
}

void gait_script_retitle(gait_text *out, const gait_text *script, const char *title)
{
    gait_token old = find_title(script);
    const char *rest = old.start + old.size;
    gait_text_add(out, script->bytes, (size_t)(old.start - script->bytes));
    if (old.size > 0) gait_text_add_quoted(out, title, '"');
    gait_text_add(out, rest, (size_t)(script->bytes + script->size - rest));
}
