#include "script/sandbox/match.h"

#include "script/vm/watchdog.h"
#include <string.h>

enum { DEEPEST_MATCH = 200, STEP_PRICE = 4 };

static const char *match_from(gait_matcher *m, const char *at, const char *pattern);

static void charge(const gait_matcher *m, ptrdiff_t steps)
{
    gait_script_charge(m->L, (uint64_t)steps * STEP_PRICE);
}

static bool is_between(int c, int low, int high)
{
    return c >= low && c <= high;
}

/* ASCII alone, whatever the locale. */
static bool is_in_class(int c, int name)
{
    bool letter = is_between(c | ' ', 'a', 'z'), digit = is_between(c, '0', '9'), found = false;
    switch (is_between(name, 'A', 'Z') ? name | ' ' : name) {
    case 'a': found = letter; break;
    case 'c': found = c < ' ' || c == 0x7f; break;
    case 'd': found = digit; break;
    case 'g': found = is_between(c, '!', '~'); break;
    case 'l': found = is_between(c, 'a', 'z'); break;
    case 'p': found = is_between(c, '!', '~') && !letter && !digit; break;
    case 's': found = c == ' ' || is_between(c, '\t', '\r'); break;
    case 'u': found = is_between(c, 'A', 'Z'); break;
    case 'w': found = letter || digit; break;
    case 'x': found = digit || is_between(c | ' ', 'a', 'f'); break;
    case 'z': found = c == 0; break;
    default: return c == name;
    }
    return found != is_between(name, 'A', 'Z');
}

/* One character's worth of pattern: x, ., %x or [set]. */
typedef struct {
    const unsigned char *start, *end;
} pattern_item;

static pattern_item read_item(const gait_matcher *m, const char *pattern)
{
    const char *end = pattern + 1;
    if (*pattern == '%') {
        if (end++ == m->pattern_end) luaL_error(m->L, "malformed pattern (ends with '%%')");
    } else if (*pattern == '[') {
        end += *end == '^';
        for (const char *first = end; end < m->pattern_end && (end == first || *end != ']');) {
            end += *end == '%' ? 2 : 1;
        }
        if (end++ >= m->pattern_end) luaL_error(m->L, "malformed pattern (missing ']')");
    }
    return (pattern_item){(const unsigned char *)pattern, (const unsigned char *)end};
}

static bool is_in_set(int c, pattern_item set)
{
    const unsigned char *at = set.start + 1, *bracket = set.end - 1;
    bool wanted = *at != '^';
    for (at += !wanted; at < bracket;) {
        int size = *at == '%' ? 2 : at[1] == '-' && at + 2 < bracket ? 3 : 1;
        if (size == 2 ? is_in_class(c, at[1]) : is_between(c, at[0], at[size - 1])) return wanted;
        at += size;
    }
    return !wanted;
}

static bool fits(const gait_matcher *m, const char *at, pattern_item one)
{
    charge(m, one.end - one.start);
    if (at == m->text_end) return false;
    int c = (unsigned char)*at;
    if (*one.start == '%') return is_in_class(c, one.start[1]);
    return *one.start == '[' ? is_in_set(c, one) : *one.start == '.' || *one.start == c;
}

/* An item followed by ?, *, + or -, and the rest of the pattern. */
static const char *match_repeated(gait_matcher *m, const char *at, pattern_item one)
{
    const char *rest = (const char *)one.end + 1, *end = NULL;
    if (*one.end == '-') {
        while ((end = match_from(m, at, rest)) == NULL && fits(m, at, one)) at++;
        return end;
    }
    ptrdiff_t count = 0, most = *one.end == '?' ? 1 : PTRDIFF_MAX, fewest = *one.end == '+';
    while (count < most && fits(m, at + count, one)) count++;
    for (; count >= fewest && !end; count--) end = match_from(m, at + count, rest);
    return end;
}

static const char *open_capture(gait_matcher *m, const char *at, const char *rest)
{
    if (m->capture_count == GAIT_MOST_CAPTURES) luaL_error(m->L, "too many captures");
    bool is_position = *rest == ')';
    m->captures[m->capture_count++] = (gait_capture){at, is_position ? at : NULL, is_position};
    const char *end = match_from(m, at, rest + is_position);
    if (!end) m->capture_count--;
    return end;
}

static const char *close_capture(gait_matcher *m, const char *at, const char *rest)
{
    for (int i = m->capture_count - 1; i >= 0; i--) {
        if (m->captures[i].end) continue;
        m->captures[i].end = at;
        const char *end = match_from(m, at, rest);
        if (!end) m->captures[i].end = NULL;
        return end;
    }
    luaL_error(m->L, "invalid pattern capture");
    return NULL;
}

/* %bxy */
static const char *skip_balanced(const gait_matcher *m, const char *at, const char **pattern)
{
    if (m->pattern_end - *pattern < 4) {
        luaL_error(m->L, "malformed pattern (missing arguments to '%%b')");
    }
    char opening = (*pattern)[2], closing = (*pattern)[3];
    *pattern += 4;
    if (at == m->text_end || *at != opening) return NULL;
    for (size_t depth = 1; ++at < m->text_end; charge(m, 1)) {
        if (*at != closing) {
            depth += *at == opening;
        } else if (--depth == 0) {
            return at + 1;
        }
    }
    return NULL;
}

/* %f[set] */
static const char *skip_frontier(const gait_matcher *m, const char *at, const char **pattern)
{
    if ((*pattern)[2] != '[') luaL_error(m->L, "missing '[' after '%%f' in pattern");
    pattern_item set = read_item(m, *pattern + 2);
    charge(m, set.end - set.start);
    *pattern = (const char *)set.end;
    int before = at == m->text ? 0 : (unsigned char)at[-1];
    return !is_in_set(before, set) && is_in_set((unsigned char)*at, set) ? at : NULL;
}

/* %1 to %9 */
static const char *skip_captured(const gait_matcher *m, const char *at, const char **pattern)
{
    int index = (*pattern)[1] - '1';
    *pattern += 2;
    if (index < 0 || index >= m->capture_count || !m->captures[index].end) {
        luaL_error(m->L, "invalid capture index %%%d in pattern", index + 1);
        return NULL;
    }
    const gait_capture *capture = &m->captures[index];
    ptrdiff_t size = capture->end - capture->start;
    if (capture->is_position || size > m->text_end - at) return NULL;
    charge(m, size);
    return memcmp(capture->start, at, (size_t)size) == 0 ? at + size : NULL;
}

static const char *match_sequence(gait_matcher *m, const char *at, const char *pattern)
{
    while (at && pattern < m->pattern_end) {
        if (*pattern == '(') return open_capture(m, at, pattern + 1);
        if (*pattern == ')') return close_capture(m, at, pattern + 1);
        if (*pattern == '$' && pattern + 1 == m->pattern_end) return at == m->text_end ? at : NULL;
        int escaped = *pattern == '%' ? pattern[1] : 0;
        if (escaped == 'b') {
            at = skip_balanced(m, at, &pattern);
        } else if (escaped == 'f') {
            at = skip_frontier(m, at, &pattern);
        } else if (is_between(escaped, '0', '9')) {
            at = skip_captured(m, at, &pattern);
        } else {
            pattern_item one = read_item(m, pattern);
            if (*one.end && strchr("?*+-", *one.end)) return match_repeated(m, at, one);
            at = fits(m, at, one) ? at + 1 : NULL;
            pattern = (const char *)one.end;
        }
    }
    return at;
}

static const char *match_from(gait_matcher *m, const char *at, const char *pattern)
{
    if (++m->depth > DEEPEST_MATCH) luaL_error(m->L, "pattern too complex");
    charge(m, 2);
    const char *end = match_sequence(m, at, pattern);
    m->depth--;
    return end;
}

const char *gait_match(gait_matcher *matcher, const char *at)
{
    matcher->capture_count = matcher->depth = 0;
    return match_from(matcher, at, matcher->pattern);
}
