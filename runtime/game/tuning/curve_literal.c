#include "game/tuning/curve_literal.h"

#include "sim/params/curve_text.h"
#include "sim/params/number_text.h"
#include <string.h>

/* ---- Which key became which ---- */

/* A key that moved along one axis is the same key. One that moved along both is too, unless there
 * is a simpler story. */
enum { ADD_OR_REMOVE_COST = 3, AXIS_COST = 2, NONE = -1 };

static int move_cost(gait_curve_key from, gait_curve_key to)
{
    return AXIS_COST * ((from.x != to.x) + (from.y != to.y));
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Gives each tuned key the old one that it came from, or NONE, by the least edit distance. */
static void match_keys(const gait_curve *old, const gait_curve *tuned, int *origins)
{
    int costs[GAIT_MAX_CURVE_KEYS + 1][GAIT_MAX_CURVE_KEYS + 1];
    for (size_t i = 0; i <= old->count; i++) {
        for (size_t j = 0; j <= tuned->count; j++) {
            costs[i][j] =
                i == 0 || j == 0
                    ? ADD_OR_REMOVE_COST * (int)(i + j)
                    : least(ADD_OR_REMOVE_COST + least(costs[i - 1][j], costs[i][j - 1]),
                            costs[i - 1][j - 1] + move_cost(old->keys[i - 1], tuned->keys[j - 1]));
        }
    }
    for (size_t i = old->count, j = tuned->count; j > 0;) {
        if (i > 0 && costs[i][j] == costs[i - 1][j] + ADD_OR_REMOVE_COST) {
            i--;
        } else if (costs[i][j] == costs[i][j - 1] + ADD_OR_REMOVE_COST) {
            origins[--j] = NONE;
        } else {
            origins[--j] = (int)--i;
        }
    }
}

/* ---- One change at a time. Each moves the text, so each looks for its key anew. ---- */

typedef struct {
    gait_text *source;
    size_t start;
} key_list;

static gait_written_key find_key(key_list list, size_t index)
{
    gait_lexer lexer = {list.source->bytes + list.start + 1,
                        list.source->bytes + list.source->size};
    gait_written_key written;
    do gait_curve_read_key(&lexer, &written);
    while (index-- > 0);
    return written;
}

static const char *end_of(gait_token token)
{
    return token.start + token.size;
}

/* Frees `piece`. */
static void splice(key_list list, const char *from, const char *to, gait_text *piece)
{
    gait_text_splice(list.source, (size_t)(from - list.source->bytes),
                     (size_t)(to - list.source->bytes), piece);
    gait_text_free(piece);
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static const char *before_spaces(const char *at)
{
    while (at[-1] == ' ' || at[-1] == '\t') at--;
    return at;
}

static bool is_line_end(char c)
{
    return c == '\r' || c == '\n';
}

/* The line end and the indent before a key that starts its line, or else `at` itself. */
static const char *line_break_before(const char *at)
{
    const char *indent = before_spaces(at);
    if (!is_line_end(indent[-1])) return at;
    return indent - (indent[-1] == '\n' && indent[-2] == '\r' ? 2 : 1);
}

/* The end of the line, if only spaces and a comment lie between it and `at`. Otherwise NULL. */
static const char *rest_of_line(const char *at)
{
    at = skip_spaces(at);
    bool is_comment = strncmp(at, "--", 2) == 0 && at[2] != '[';
    return is_comment || is_line_end(*at) ? at + strcspn(at, "\r\n") : NULL;
}

static void set_number(key_list list, gait_token token, double number)
{
    gait_text piece = {0};
    gait_number_write(&piece, number);
    splice(list, token.start, end_of(token), &piece);
}

static void move_key(key_list list, size_t index, gait_curve_key to)
{
    gait_written_key key = find_key(list, index);
    if (key.key.y != to.y) set_number(list, key.y, to.y);
    if (key.key.x != to.x) set_number(list, find_key(list, index).x, to.x);
}

static const char *gap_like(const gait_written_key *model)
{
    return model->y.start[-1] == ' ' ? " " : "";
}

static void write_key_like(gait_text *piece, gait_curve_key key, const gait_written_key *model)
{
    const char *padding = model->open.start[1] == ' ' ? " " : "";
    gait_text_format(piece, "{%s", padding);
    gait_number_write(piece, key.x);
    gait_text_format(piece, ",%s", gap_like(model));
    gait_number_write(piece, key.y);
    gait_text_format(piece, "%s}", padding);
}

static void add_first_key(key_list list, gait_curve_key key)
{
    gait_written_key next = find_key(list, 0);
    const char *at = next.open.start, *line_break = line_break_before(at);
    gait_text piece = {0};
    write_key_like(&piece, key, &next);
    if (line_break != at && rest_of_line(end_of(next.separator))) {
        gait_text_format(&piece, ",%.*s", (int)(at - line_break), line_break);
    } else {
        gait_text_format(&piece, ",%s", gap_like(&next));
    }
    splice(list, at, at, &piece);
}

/* After a key that has a line to itself, it gets the next line, so that a comment stays put. */
static void add_key_after(key_list list, size_t index, gait_curve_key key)
{
    gait_written_key before = find_key(list, index);
    const char *line_break = line_break_before(before.open.start);
    const char *line_end = rest_of_line(end_of(before.separator)), *close = end_of(before.close);
    gait_text piece = {0};
    if (line_break == before.open.start || !line_end) {
        gait_text_format(&piece, ",%s", gap_like(&before));
        write_key_like(&piece, key, &before);
        splice(list, close, close, &piece);
        return;
    }
    gait_text_format(&piece, "%s%.*s%.*s", before.separator.size ? "" : ",",
                     (int)(line_end - close), close, (int)(before.open.start - line_break),
                     line_break);
    write_key_like(&piece, key, &before);
    gait_text_add(&piece, before.separator.start, before.separator.size);
    splice(list, close, line_end, &piece);
}

/* A comment beside it stays, as only its writer knows what it is about. */
static void remove_key(key_list list, size_t index)
{
    gait_written_key key = find_key(list, index);
    const char *from = key.open.start, *to = end_of(key.separator);
    bool has_comment =
        key.separator.size > 0 && skip_spaces(end_of(key.close)) != key.separator.start;
    gait_text kept = {0};
    const char *next = skip_spaces(to), *line_break = line_break_before(from);
    if (has_comment) {
        gait_text_add(&kept, end_of(key.close), (size_t)(key.separator.start - end_of(key.close)));
    } else if (line_break != from && is_line_end(*next)) {
        from = line_break;
        to = next;
    } else if (line_break != from || *next == '{') {
        to = next;
    } else {
        from = before_spaces(from);
        if (index > 0 && key.separator.size == 0 &&
            find_key(list, index - 1).separator.start == from - 1)
            from--;
    }
    splice(list, from, to, &kept);
}

void gait_curve_literal_edit(gait_text *source, size_t start, const gait_curve *old,
                             const gait_curve *tuned)
{
    int origins[GAIT_MAX_CURVE_KEYS];
    match_keys(old, tuned, origins);
    key_list list = {source, start};
    size_t passed = 0; /* of the old keys */
    for (size_t i = 0; i < tuned->count && !source->failed; i++) {
        if (origins[i] == NONE) {
            if (i == 0) add_first_key(list, tuned->keys[0]);
            if (i > 0) add_key_after(list, i - 1, tuned->keys[i]);
            continue;
        }
        for (; passed < (size_t)origins[i]; passed++) remove_key(list, i);
        passed++;
        move_key(list, i, tuned->keys[i]);
    }
    for (; passed < old->count && !source->failed; passed++) remove_key(list, tuned->count);
}
