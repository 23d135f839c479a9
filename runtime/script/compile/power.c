#include "script/compile/power.h"

#include "base/math/exact_math.h"
#include "script/compile/lexer.h"
#include <lauxlib.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    gait_lexer lexer;
    gait_token token;   /* the next */
    const char *passed; /* the end of the one before */
    const char *copied; /* how much of the source is in `out` */
    const char *counted;
    int line; /* of `counted` */
    gait_text *out;
} power_rewriter;

/* What an error would call an operand. All zero is nothing. */
typedef struct {
    const char *start;
    int size;
    bool is_field;
} operand_name;

enum { LONGEST_NAME = 80 };

static bool is_at(const power_rewriter *r, const char *text)
{
    return gait_token_is(r->token, text);
}

static bool is_at_one_of(const power_rewriter *r, const char *const *texts)
{
    while (*texts && !is_at(r, *texts)) texts++;
    return *texts != NULL;
}

static void copy_up_to(power_rewriter *r, const char *end)
{
    gait_text_add(r->out, r->copied, (size_t)(end - r->copied));
    r->copied = end;
}

/* Passes the token. Copying is put off until something is to be changed. */
static void advance(power_rewriter *r)
{
    r->passed = r->token.start + r->token.size;
    r->token = gait_lexer_next(&r->lexer);
}

static bool is_at_operand(const power_rewriter *r)
{
    static const char *const SYMBOLS[] = {"(", "{", "...", NULL};
    static const char *const KEYWORDS[] = {
        "and",   "break", "do", "else",   "elseif", "end",  "for",   "goto",  "if", "in",
        "local", "not",   "or", "repeat", "return", "then", "until", "while", NULL};
    if (r->token.kind == GAIT_TOKEN_SYMBOL) return is_at_one_of(r, SYMBOLS);
    return r->token.kind != GAIT_TOKEN_END && !is_at_one_of(r, KEYWORDS);
}

static operand_name name_of(gait_token word, bool is_field)
{
    return (operand_name){word.start, word.size < LONGEST_NAME ? (int)word.size : LONGEST_NAME,
                          is_field};
}

/* For the `[` that is next. */
static operand_name name_of_index(const power_rewriter *r)
{
    gait_lexer ahead = r->lexer;
    gait_token key = gait_lexer_next(&ahead);
    bool is_alone = gait_token_is(gait_lexer_next(&ahead), "]");
    if (is_alone && key.size <= 2 && strspn(key.start, "0123456789") == key.size) {
        return (operand_name){"#", 1, true};
    }
    if (is_alone && key.kind == GAIT_TOKEN_STRING) {
        gait_lexer inside = {key.start + 1, key.start + key.size - 1};
        gait_token word = gait_lexer_next(&inside);
        if (word.kind == GAIT_TOKEN_WORD && word.size == key.size - 2) return name_of(word, true);
    }
    return (operand_name){"?", 1, true};
}

static operand_name read_power(power_rewriter *r);
static operand_name read_group(power_rewriter *r);

/* Up to the bracket or `end` that closes them. Gives a name if there is just one operand. */
static operand_name read_contents(power_rewriter *r)
{
    static const char *const CLOSERS[] = {")", "]", "}", "end", NULL};
    static const char *const OPENERS[] = {"[", "do", "if", NULL};
    operand_name name = {0};
    for (bool is_first = true; r->token.kind != GAIT_TOKEN_END && !is_at_one_of(r, CLOSERS);
         is_first = false) {
        if (is_at_operand(r)) {
            name = read_power(r);
            /* A statement that starts with a bracket must not become a call of our result. */
            if (r->copied == r->passed && is_at(r, "(")) gait_text_add(r->out, ";", 1);
        } else if (is_at_one_of(r, OPENERS)) {
            read_group(r);
        } else {
            advance(r);
        }
        if (!is_first) name = (operand_name){0};
    }
    return name;
}

static operand_name read_group(power_rewriter *r)
{
    advance(r);
    operand_name name = read_contents(r);
    advance(r);
    return name;
}

/* Fields, indices and calls. */
static operand_name read_suffixes(power_rewriter *r, operand_name name)
{
    for (;;) {
        if (is_at(r, ".") || is_at(r, ":")) {
            advance(r);
            name = name_of(r->token, true);
            advance(r);
        } else if (is_at(r, "[")) {
            name = name_of_index(r);
            read_group(r);
        } else if (is_at(r, "(") || is_at(r, "{")) {
            name = (operand_name){0};
            read_group(r);
        } else if (r->token.kind == GAIT_TOKEN_STRING) {
            name = (operand_name){0};
            advance(r);
        } else {
            return name;
        }
    }
}

static operand_name read_operand(power_rewriter *r)
{
    static const char *const CONSTANTS[] = {"nil", "true", "false", NULL};
    if (is_at(r, "(")) return read_suffixes(r, read_group(r));
    if (is_at(r, "{") || is_at(r, "function")) {
        read_group(r);
        return (operand_name){0};
    }
    gait_token first = r->token;
    bool is_variable = first.kind == GAIT_TOKEN_WORD && !is_at_one_of(r, CONSTANTS);
    advance(r);
    return is_variable ? read_suffixes(r, name_of(first, false)) : (operand_name){0};
}

static bool is_at_square(const power_rewriter *r)
{
    gait_lexer ahead = r->lexer;
    return gait_token_is(gait_lexer_next(&ahead), "2") &&
           !gait_token_is(gait_lexer_next(&ahead), "^");
}

static void insert(gait_text *text, size_t at, const char *words)
{
    size_t size = strlen(words), moved = text->size - at;
    gait_text_add(text, words, size);
    if (text->failed) return;
    memmove(text->bytes + at + size, text->bytes + at, moved);
    memcpy(text->bytes + at, words, size);
}

static void add_name(gait_text *text, operand_name name)
{
    gait_text_format(text, " %s%.*s", name.is_field ? "." : "", name.size ? name.size : 1,
                     name.size ? name.start : "-");
}

/* An operand, and any power that it is raised to. */
static operand_name read_power(power_rewriter *r)
{
    static const char *const UNARY[] = {"-", "not", "#", "~", NULL};
    size_t start = r->out->size + (size_t)(r->token.start - r->copied);
    operand_name left = read_operand(r);
    if (!is_at(r, "^")) return left;
    if (is_at_square(r)) {
        advance(r);
        advance(r);
        return (operand_name){0};
    }
    int line = r->line += gait_line_number(r->counted, r->token.start) - 1;
    r->counted = r->token.start;
    copy_up_to(r, r->token.start);
    insert(r->out, start, " " GAIT_POWER_NAME "(");
    gait_text_add(r->out, ",", 1);
    advance(r);
    r->copied = r->passed;

    bool is_plain = !is_at_one_of(r, UNARY);
    while (is_at_one_of(r, UNARY)) advance(r);
    operand_name right = read_power(r);
    copy_up_to(r, r->passed);
    gait_text_format(r->out, ",\"%d", line);
    add_name(r->out, left);
    add_name(r->out, is_plain ? right : (operand_name){0});
    gait_text_add(r->out, "\")", 2);
    return (operand_name){0};
}

void gait_rewrite_powers(const char *source, size_t size, gait_text *rewritten)
{
    power_rewriter r = {.lexer = {source, source + size},
                        .copied = source,
                        .passed = source,
                        .counted = source,
                        .line = 1,
                        .out = rewritten};
    r.token = gait_lexer_next(&r.lexer);
    read_contents(&r);
    copy_up_to(&r, source + size);
}

/* The arguments of gait_power. */
enum { BASE = 1, EXPONENT, SITE };

static const char *kind_of_variable(lua_State *L, lua_Debug *caller, const char *name)
{
    const char *found = NULL;
    for (int i = 1; (found = lua_getlocal(L, caller, i)) != NULL; i++, lua_pop(L, 1)) {
        if (strcmp(found, name) == 0) return "local";
    }
    lua_getinfo(L, "f", caller);
    for (int i = 1; (found = lua_getupvalue(L, -1, i)) != NULL; i++, lua_pop(L, 1)) {
        if (strcmp(found, name) == 0) return "upvalue";
    }
    return "global";
}

/* In the words of Lua's own errors. */
static int refuse(lua_State *L)
{
    char line[16] = "?", names[2][LONGEST_NAME + 2] = {"-", "-"};
    sscanf(luaL_checkstring(L, SITE), "%15s %81s %81s", line, names[0], names[1]);
    lua_Debug caller;
    if (!lua_getstack(L, 1, &caller)) return luaL_error(L, "attempt to perform arithmetic");
    lua_getinfo(L, "S", &caller);
    if (lua_type(L, BASE) == LUA_TSTRING || lua_type(L, EXPONENT) == LUA_TSTRING) {
        lua_pushfstring(L, "%s:%s: attempt to pow a '%s' with a '%s'", caller.short_src, line,
                        luaL_typename(L, BASE), luaL_typename(L, EXPONENT));
        return lua_error(L);
    }
    int culprit = lua_type(L, BASE) == LUA_TNUMBER ? EXPONENT : BASE;
    bool is_named = luaL_getmetafield(L, culprit, "__name") == LUA_TSTRING;
    const char *type = is_named ? lua_tostring(L, -1) : luaL_typename(L, culprit);
    const char *name = names[culprit - BASE], *which = "";
    if (*name == '.') {
        which = lua_pushfstring(L, " (field '%s')", name[1] == '#' ? "integer index" : name + 1);
    } else if (*name != '-') {
        which = lua_pushfstring(L, " (%s '%s')", kind_of_variable(L, &caller, name), name);
    }
    lua_pushfstring(L, "%s:%s: attempt to perform arithmetic on a %s value%s", caller.short_src,
                    line, type, which);
    return lua_error(L);
}

/* That of strings only converts them, which is done here already. */
static bool push_metamethod(lua_State *L, int operand)
{
    return lua_type(L, operand) != LUA_TSTRING &&
           luaL_getmetafield(L, operand, "__pow") != LUA_TNIL;
}

static int after_metamethod(lua_State *L, int status, lua_KContext context)
{
    (void)L, (void)status, (void)context;
    return 1;
}

int gait_power(lua_State *L)
{
    int has_base = 0, has_exponent = 0;
    double base = lua_tonumberx(L, BASE, &has_base),
           exponent = lua_tonumberx(L, EXPONENT, &has_exponent);
    if (has_base && has_exponent) {
        lua_pushnumber(L, gait_pow(base, exponent));
        return 1;
    }
    lua_settop(L, SITE);
    if (!push_metamethod(L, BASE) && !push_metamethod(L, EXPONENT)) return refuse(L);
    lua_pushvalue(L, BASE);
    lua_pushvalue(L, EXPONENT);
    lua_callk(L, 2, 1, 0, after_metamethod);
    return 1;
}
