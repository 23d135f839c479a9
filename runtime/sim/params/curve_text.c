#include "sim/params/curve_text.h"

#include "script/binding/args.h"
#include "sim/params/number_text.h"
#include <string.h>

static bool take(gait_lexer *lexer, const char *symbol, gait_token *token)
{
    gait_lexer rest = *lexer;
    gait_token next = gait_lexer_next(&rest);
    if (!gait_token_is(next, symbol)) return false;
    *lexer = rest;
    *token = next;
    return true;
}

static bool take_separator(gait_lexer *lexer, gait_token *token)
{
    return take(lexer, ",", token) || take(lexer, ";", token);
}

static bool take_number(gait_lexer *lexer, gait_token *token, double *number)
{
    bool negative = take(lexer, "-", token);
    gait_token digits = gait_lexer_next(lexer);
    char text[64] = "";
    if (digits.kind != GAIT_TOKEN_NUMBER || digits.size >= sizeof text) return false;
    memcpy(text, digits.start, digits.size);
    if (!gait_number_parse(text, number)) return false;
    const char *start = negative ? token->start : digits.start;
    *token = (gait_token){GAIT_TOKEN_NUMBER, start, (size_t)(lexer->at - start)};
    if (negative) *number = 0.0 - *number;
    return true;
}

bool gait_curve_read_key(gait_lexer *lexer, gait_written_key *written)
{
    gait_lexer rest = *lexer;
    gait_token separator;
    if (!take(&rest, "{", &written->open) || !take_number(&rest, &written->x, &written->key.x) ||
        !take_separator(&rest, &separator) || !take_number(&rest, &written->y, &written->key.y))
        return false;
    take_separator(&rest, &separator);
    if (!take(&rest, "}", &written->close)) return false;
    written->separator = (gait_token){GAIT_TOKEN_SYMBOL, rest.at, 0};
    take_separator(&rest, &written->separator);
    *lexer = rest;
    return true;
}

bool gait_curve_read(gait_lexer *lexer, gait_curve *curve)
{
    gait_token brace;
    curve->count = 0;
    if (!take(lexer, "{", &brace)) return false;
    for (gait_written_key written; gait_curve_read_key(lexer, &written);) {
        if (++curve->count > GAIT_MAX_CURVE_KEYS) return false;
        curve->keys[curve->count - 1] = written.key;
        if (written.separator.size == 0) break;
    }
    return take(lexer, "}", &brace);
}

bool gait_curve_check(const gait_curve *curve, const char *name, gait_error *error)
{
    if (curve->count == 0 || curve->count > GAIT_MAX_CURVE_KEYS) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must have 1 to %d keys", name,
                         GAIT_MAX_CURVE_KEYS);
    }
    for (size_t i = 0; i < curve->count; i++) {
        gait_curve_key key = curve->keys[i];
        if (!(fabs(key.x) <= GAIT_LUA_NUMBER_LIMIT && fabs(key.y) <= GAIT_LUA_NUMBER_LIMIT)) {
            return gait_fail(error, GAIT_ERROR_ARGUMENT,
                             "key %zu of `%s` must be two finite numbers, no larger than %g", i + 1,
                             name, GAIT_LUA_NUMBER_LIMIT);
        }
        if (i > 0 && key.x <= curve->keys[i - 1].x) {
            return gait_fail(error, GAIT_ERROR_ARGUMENT,
                             "the keys of `%s` must be in order of rising x, but key %zu is at %g "
                             "and key %zu at %g",
                             name, i, curve->keys[i - 1].x, i + 1, key.x);
        }
    }
    return true;
}

bool gait_curve_parse(const char *text, const char *name, gait_curve *curve, gait_error *error)
{
    gait_lexer lexer = {text, text + strlen(text)};
    bool whole = gait_curve_read(&lexer, curve) && gait_lexer_next(&lexer).kind == GAIT_TOKEN_END;
    if (whole || curve->count > GAIT_MAX_CURVE_KEYS) return gait_curve_check(curve, name, error);
    return gait_fail(
        error, GAIT_ERROR_ARGUMENT,
        "`%s` must be a list of keys such as \"{ { 0, 1 }, { 1, 5 } }\", not \"%.80s\"", name,
        text);
}

void gait_curve_write(gait_text *text, const gait_curve *curve)
{
    for (size_t i = 0; i < curve->count; i++) {
        gait_text_format(text, "%s { ", i == 0 ? "{" : ",");
        gait_number_write(text, curve->keys[i].x);
        gait_text_format(text, ", ");
        gait_number_write(text, curve->keys[i].y);
        gait_text_format(text, " }");
    }
    gait_text_format(text, " }");
}
