#include "game/tuning/literals.h"

#include "base/text/scan.h"
#include "game/tuning/curve_literal.h"
#include "sim/params/curve_text.h"
#include <string.h>

static bool is_lua_name(const char *name)
{
    static const char *const KEYWORDS[] = {
        "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while", NULL};
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return *name > '9' && !name[strspn(name, LETTERS)] && !gait_is_one_of(name, KEYWORDS);
}

void gait_text_add_lua_key(gait_text *text, const char *before_name, const char *key)
{
    if (is_lua_name(key)) {
        gait_text_format(text, "%s%s", before_name, key);
        return;
    }
    gait_text_format(text, "[");
    gait_text_add_quoted(text, key, '"');
    gait_text_format(text, "]");
}

bool gait_token_is_quoted(gait_token token, const char *text)
{
    return token.size == strlen(text) + 2 && (*token.start == '"' || *token.start == '\'') &&
           memcmp(token.start + 1, text, token.size - 2) == 0;
}

bool gait_token_is_any(gait_token token, const char *symbols)
{
    return token.kind == GAIT_TOKEN_SYMBOL && token.size == 1 && strchr(symbols, *token.start);
}

bool gait_skip_field(gait_lexer *lexer, gait_token *last)
{
    int depth = 0;
    for (gait_token token; (token = gait_lexer_next(lexer)).kind != GAIT_TOKEN_END;) {
        depth += gait_token_is_any(token, "{([") - gait_token_is_any(token, "})]");
        if (depth < 0) break;
        *last = token;
        if (depth == 0 && gait_token_is_any(token, ",;")) return true;
    }
    return false;
}

static bool is_separator(gait_token token)
{
    return gait_token_is(token, ",") || gait_token_is(token, ";");
}

static bool says_file_value(gait_token literal, bool negative, const gait_param *param)
{
    gait_text written = {0};
    bool same;
    if (param->file_value.type == GAIT_PARAM_NUMBER) {
        double number;
        gait_text_add(&written, literal.start, literal.size);
        same = !written.failed && written.bytes && gait_number_parse(written.bytes, &number) &&
               (negative ? -number : number) == param->file_value.number;
    } else {
        char quote = literal.size > 0 && *literal.start == '\'' ? '\'' : '"';
        gait_param_value_write(&written, param->file_value, quote);
        same = !written.failed && !negative && gait_token_is(literal, written.bytes);
    }
    gait_text_free(&written);
    return same;
}

/* What follows a whole value, in a table or as a statement. */
static bool ends_value(gait_token token)
{
    if (token.kind == GAIT_TOKEN_WORD)
        return !gait_token_is(token, "and") && !gait_token_is(token, "or");
    return is_separator(token) || gait_token_is(token, "}");
}

static gait_literal read_curve(const char *source, gait_lexer rest, const gait_param *param)
{
    gait_token first = gait_lexer_next(&(gait_lexer){rest.at, rest.end});
    gait_curve curve;
    bool same =
        gait_curve_read(&rest, &curve) && gait_curves_equal(&curve, &param->file_value.curve);
    size_t end = (size_t)(rest.at - source);
    return (gait_literal){
        same && ends_value(gait_lexer_next(&rest)) ? GAIT_LITERAL_FOUND : GAIT_LITERAL_COMPUTED,
        (size_t)(first.start - source), end, gait_line_number(source, first.start)};
}

gait_literal gait_literal_read(const char *source, gait_lexer rest, const gait_param *param)
{
    if (param->file_value.type == GAIT_PARAM_CURVE) return read_curve(source, rest, param);
    gait_token first = gait_lexer_next(&rest);
    bool negative = gait_token_is(first, "-");
    gait_token literal = negative ? gait_lexer_next(&rest) : first;
    bool plain = ends_value(gait_lexer_next(&rest)) && says_file_value(literal, negative, param);
    return (gait_literal){
        plain ? GAIT_LITERAL_FOUND : GAIT_LITERAL_COMPUTED, (size_t)(first.start - source),
        (size_t)(literal.start - source) + literal.size, gait_line_number(source, first.start)};
}

gait_literal gait_literal_combine(gait_literal so_far, gait_literal another)
{
    if (so_far.status == GAIT_LITERAL_ABSENT) return another;
    so_far.status = GAIT_LITERAL_AMBIGUOUS;
    return so_far;
}

/* Follows the braces of the table that comes straight after `word`, or after `word =` or `word(`.
 */
typedef struct {
    const char *word;
    bool expected;
    int depth; /* 0 outside that table */
} table_tracker;

static void track(table_tracker *tracker, gait_token t)
{
    if (gait_token_is(t, "{") && (tracker->depth > 0 || tracker->expected)) tracker->depth++;
    if (gait_token_is(t, "}") && tracker->depth > 0) tracker->depth--;
    tracker->expected = gait_token_is(t, tracker->word) ||
                        (tracker->expected && (gait_token_is(t, "=") || gait_token_is(t, "(")));
}

/* Moves past `curve =`, wherever that is among the rest of a table's fields. */
static bool find_curve_field(gait_lexer *rest)
{
    gait_token last;
    do {
        gait_lexer field = *rest;
        if (gait_token_is(gait_lexer_next(&field), "curve") &&
            gait_token_is(gait_lexer_next(&field), "=")) {
            *rest = field;
            return true;
        }
    } while (gait_skip_field(rest, &last));
    return false;
}

gait_literal gait_literal_in_params(const char *source, size_t size, const gait_param *param)
{
    gait_lexer lexer = {source, source + size};
    table_tracker params = {.word = "params"}, choices = {.word = "choices"};
    gait_literal inside = {.status = GAIT_LITERAL_ABSENT}, outside = inside;
    for (gait_token t; (t = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        track(&params, t);
        track(&choices, t);
        if (!gait_token_is(t, "{") || choices.depth > 0) continue;

        gait_lexer rest = lexer;
        gait_token name = gait_lexer_next(&rest);
        if (!gait_token_is_quoted(name, param->name) || !is_separator(gait_lexer_next(&rest)))
            continue;
        if (param->file_value.type == GAIT_PARAM_CURVE && !find_curve_field(&rest)) continue;
        gait_literal *best = params.depth > 0 ? &inside : &outside;
        if (best->status == GAIT_LITERAL_AMBIGUOUS) continue;
        *best = gait_literal_combine(*best, gait_literal_read(source, rest, param));
    }
    return inside.status != GAIT_LITERAL_ABSENT ? inside : outside;
}

void gait_literal_replace(gait_text *source, gait_literal old, const gait_param *param)
{
    if (param->value.type == GAIT_PARAM_CURVE) {
        gait_curve_literal_edit(source, old.start, &param->file_value.curve, &param->value.curve);
        return;
    }
    gait_text value = {0};
    gait_param_value_write(&value, param->value, source->bytes[old.start] == '\'' ? '\'' : '"');
    gait_text_splice(source, old.start, old.end, &value);
    gait_text_free(&value);
}
