#include "game/literals.h"
#include "game/param_value.h"
#include <string.h>

/* A word, a number, a string or one other character. At the end of the text it is empty. */
typedef struct {
    const char *start, *end;
} token;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_part(char c)
{
    return is_digit(c) || c == '_' || ((c | 32) >= 'a' && (c | 32) <= 'z');
}

/* Past the [==[ ... ]==] that starts at `at`, or NULL if none does. */
static const char *skip_long_brackets(const char *at, const char *end)
{
    if (at == end || *at != '[') return NULL;
    const char *inside = at + 1;
    while (inside < end && *inside == '=') inside++;
    if (inside == end || *inside != '[') return NULL;

    size_t level = (size_t)(inside - at - 1);
    for (const char *close = inside; (size_t)(end - close) >= level + 2; close++) {
        if (*close == ']' && close[level + 1] == ']' && memcmp(close + 1, at + 1, level) == 0) {
            return close + level + 2;
        }
    }
    return end;
}

static const char *skip_blanks_and_comments(const char *at, const char *end)
{
    while (at < end) {
        if (end - at >= 2 && at[0] == '-' && at[1] == '-') {
            const char *after = skip_long_brackets(at + 2, end);
            while (!after && at < end && *at != '\n' && *at != '\r') at++;
            if (after) at = after;
        } else if ((unsigned char)*at <= ' ') {
            at++;
        } else {
            break;
        }
    }
    return at;
}

static const char *skip_number(const char *at, const char *end)
{
    char exponent = end - at > 1 && (at[1] | 32) == 'x' ? 'p' : 'e';
    for (at++; at < end; at++) {
        bool signs_exponent = (*at == '-' || *at == '+') && (at[-1] | 32) == exponent;
        if (!is_word_part(*at) && *at != '.' && !signs_exponent) break;
    }
    return at;
}

static token next_token(token last, const char *end)
{
    const char *start = skip_blanks_and_comments(last.end, end), *at = start;
    if (at == end) return (token){end, end};

    const char *after = skip_long_brackets(at, end);
    if (after) return (token){start, after};
    if (is_digit(*at) || (*at == '.' && end - at > 1 && is_digit(at[1]))) {
        return (token){start, skip_number(at, end)};
    }
    if (*at == '"' || *at == '\'') {
        for (at++; at < end && *at != *start; at++) at += *at == '\\' && end - at > 1;
        return (token){start, at < end ? at + 1 : end};
    }
    while (at < end && is_word_part(*at)) at++;
    return (token){start, at > start ? at : start + 1};
}

static bool is(token t, const char *text)
{
    return (size_t)(t.end - t.start) == strlen(text) && memcmp(t.start, text, strlen(text)) == 0;
}

static bool is_quoted(token t, const char *text)
{
    return t.end - t.start >= 2 && (*t.start == '"' || *t.start == '\'') &&
           is((token){t.start + 1, t.end - 1}, text);
}

static bool says_file_value(token literal, bool negative, const gait_param *param)
{
    gait_text written = {0};
    bool same;
    if (param->kind == GAIT_PARAM_NUMBER) {
        double number;
        gait_text_add(&written, literal.start, (size_t)(literal.end - literal.start));
        same = !written.failed && written.bytes && gait_number_parse(written.bytes, &number) &&
               (negative ? -number : number) == param->file_value.number;
    } else {
        char quote = literal.start < literal.end && *literal.start == '\'' ? '\'' : '"';
        gait_param_write(&written, param->kind, param->file_value, quote);
        same = !written.failed && !negative && is(literal, written.bytes);
    }
    gait_text_free(&written);
    return same;
}

/* The value that follows the token `before`. */
static gait_literal read_literal(const char *source, const char *end, token before,
                                 const gait_param *param)
{
    token first = next_token(before, end);
    bool negative = is(first, "-");
    token literal = negative ? next_token(first, end) : first;
    token after = next_token(literal, end);
    bool plain = (is(after, ",") || is(after, ";") || is(after, "}")) &&
                 says_file_value(literal, negative, param);

    gait_literal found = {plain ? GAIT_LITERAL_FOUND : GAIT_LITERAL_COMPUTED,
                          (size_t)(first.start - source), (size_t)(literal.end - source), 1};
    for (const char *at = source; at < first.start; at++) {
        found.line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return found;
}

/* Of two places that could be meant, neither is safe to change. */
static gait_literal combine(gait_literal so_far, gait_literal another)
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

static void track(table_tracker *tracker, token t)
{
    if (is(t, "{") && (tracker->depth > 0 || tracker->expected)) tracker->depth++;
    if (is(t, "}") && tracker->depth > 0) tracker->depth--;
    tracker->expected = is(t, tracker->word) || (tracker->expected && (is(t, "=") || is(t, "(")));
}

gait_literal gait_literal_in_params(const char *source, size_t size, const gait_param *param)
{
    const char *end = source + size;
    table_tracker params = {.word = "params"}, choices = {.word = "choices"};
    gait_literal inside = {.status = GAIT_LITERAL_ABSENT}, outside = inside;
    for (token t = next_token((token){source, source}, end); t.start < end;
         t = next_token(t, end)) {
        track(&params, t);
        track(&choices, t);
        if (!is(t, "{") || choices.depth > 0) continue;

        token name = next_token(t, end), comma = next_token(name, end);
        if (!is_quoted(name, param->name) || !(is(comma, ",") || is(comma, ";"))) continue;
        gait_literal *best = params.depth > 0 ? &inside : &outside;
        if (best->status == GAIT_LITERAL_AMBIGUOUS) continue;
        *best = combine(*best, read_literal(source, end, comma, param));
    }
    return inside.status != GAIT_LITERAL_ABSENT ? inside : outside;
}

gait_literal gait_literal_in_camera_params(const char *source, size_t size, const gait_param *param)
{
    const char *end = source + size;
    table_tracker table = {.word = "camera_params"};
    gait_literal found = {.status = GAIT_LITERAL_ABSENT};
    for (token t = next_token((token){source, source}, end); t.start < end;
         t = next_token(t, end)) {
        track(&table, t);
        if (table.depth != 1 || !is(t, param->name) || !is(next_token(t, end), "=")) continue;
        found = combine(found, read_literal(source, end, next_token(t, end), param));
        if (found.status == GAIT_LITERAL_AMBIGUOUS) break;
    }
    return found;
}

void gait_literal_write(gait_text *text, const char *source, gait_literal old,
                        const gait_param *param)
{
    gait_param_write(text, param->kind, param->value, source[old.start] == '\'' ? '\'' : '"');
}
