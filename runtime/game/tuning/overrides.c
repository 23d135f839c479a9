#include "game/tuning/overrides.h"

#include <string.h>

typedef struct {
    const gait_text *style;
    const gait_param *param;
    const char *keys[3]; /* from the style's table down to the value */
    size_t key_count;

    gait_literal literal;
    size_t depth;       /* how many keys lead to the deepest table that is written out */
    size_t table_count; /* of those that deep */
    gait_lexer table;   /* just inside the last of them */
} key_search;

static gait_token peek(gait_lexer lexer)
{
    return gait_lexer_next(&lexer);
}

static bool take(gait_lexer *lexer, const char *word)
{
    if (!gait_token_is(peek(*lexer), word)) return false;
    gait_lexer_next(lexer);
    return true;
}

/* As key, or as ["key"]. */
static bool take_key(gait_lexer *lexer, const char *key)
{
    if (!take(lexer, "[")) return take(lexer, key);
    return gait_token_is_quoted(gait_lexer_next(lexer), key) && take(lexer, "]");
}

/* `rest` follows the first `depth` keys. */
static void follow_keys(key_search *search, gait_lexer rest, size_t depth)
{
    bool is_value = depth == search->key_count;
    if (!take(&rest, "=")) {
        bool indexes = take(&rest, ".") || gait_token_is_any(peek(rest), "[");
        if (!is_value && indexes && take_key(&rest, search->keys[depth]))
            follow_keys(search, rest, depth + 1);
    } else if (is_value) {
        search->literal = gait_literal_combine(
            search->literal, gait_literal_read(search->style->bytes, rest, search->param));
    } else if (take(&rest, "{")) {
        if (depth > search->depth) search->table_count = 0;
        if (depth >= search->depth) {
            search->depth = depth;
            search->table = rest;
            search->table_count++;
        }
        gait_token last;
        do {
            gait_lexer field = rest;
            if (take_key(&field, search->keys[depth])) follow_keys(search, field, depth + 1);
        } while (gait_skip_field(&rest, &last));
    }
}

static key_search search_for(const gait_text *style, gait_override where, const gait_param *param)
{
    key_search search = {
        .style = style,
        .param = param,
        .keys = {where.table, where.camera ? where.camera : param->name, param->name},
        .key_count = where.camera ? 3 : 2,
        .literal.status = GAIT_LITERAL_ABSENT};
    gait_lexer lexer = {style->bytes, style->bytes + style->size};
    for (gait_token token; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        if (gait_token_is(token, search.keys[0])) follow_keys(&search, lexer, 1);
    }
    return search;
}

gait_literal gait_override_find(const gait_text *style, gait_override where,
                                const gait_param *param)
{
    return search_for(style, where, param).literal;
}

/* Adds what the first `depth` keys are set to: the value, inside a table for each other key. */
static void add_assignment(gait_text *out, const key_search *search, size_t depth)
{
    gait_text_format(out, " = ");
    for (size_t i = depth; i < search->key_count; i++) {
        gait_text_format(out, "{ ");
        gait_text_add_lua_key(out, "", search->keys[i]);
        gait_text_format(out, " = ");
    }
    gait_param_value_write(out, search->param->value, '"');
    for (size_t i = depth; i < search->key_count; i++) gait_text_format(out, " }");
}

static const char *line_end_of(const gait_text *style)
{
    return strstr(style->bytes, "\r\n") ? "\r\n" : "\n";
}

/* The spaces before a token that starts its line, or else a size of zero at NULL. */
static gait_token indent_of(const gait_text *style, gait_token token)
{
    const char *at = token.start;
    while (at > style->bytes && (at[-1] == ' ' || at[-1] == '\t')) at--;
    bool starts_line = at == style->bytes || at[-1] == '\n';
    return starts_line ? (gait_token){.start = at, .size = (size_t)(token.start - at)}
                       : (gait_token){0};
}

/* With a field on each line, the new one gets the first line, so that every comment stays with its
 * own. Otherwise it goes last. */
static void add_field(gait_text *style, const key_search *search)
{
    gait_token first = peek(search->table), indent = indent_of(style, first), last = {0};
    bool has_own_line = indent.start && !gait_token_is_any(first, "}");
    for (gait_lexer rest = search->table; gait_skip_field(&rest, &last);) continue;

    gait_text field = {0};
    const char *at = last.start ? last.start + last.size : search->table.at;
    if (has_own_line) {
        const char *line_end = search->table.at + strcspn(search->table.at, "\r\n");
        bool line_is_blank = peek((gait_lexer){line_end, first.start}).kind == GAIT_TOKEN_END;
        at = line_is_blank ? line_end : search->table.at;
        gait_text_format(&field, "%s%.*s", line_end_of(style), (int)indent.size, indent.start);
    } else {
        gait_text_format(&field, "%s ", last.start && !gait_token_is_any(last, ",;") ? "," : "");
    }
    gait_text_add_lua_key(&field, "", search->keys[search->depth]);
    add_assignment(&field, search, search->depth + 1);
    gait_text_format(&field, "%s", has_own_line ? "," : *at == '}' && !last.start ? " " : "");
    gait_text_splice(style, (size_t)(at - style->bytes), (size_t)(at - style->bytes), &field);
    gait_text_free(&field);
}

/* The `return` that ends the file, outside every block. */
static gait_token find_return(const gait_text *style)
{
    gait_lexer lexer = {style->bytes, style->bytes + style->size};
    gait_token token;
    for (int depth = 0; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        if (depth == 0 && gait_token_is(token, "return")) break;
        depth += gait_token_is(token, "function") || gait_token_is(token, "do") ||
                 gait_token_is(token, "if") || gait_token_is(token, "repeat");
        depth -= gait_token_is(token, "end") || gait_token_is(token, "until");
    }
    return token;
}

static void add_statement(gait_text *out, gait_token table, const key_search *search, size_t tables)
{
    gait_text_add(out, table.start, table.size);
    for (size_t i = 0; i <= tables; i++) gait_text_add_lua_key(out, ".", search->keys[i]);
    add_assignment(out, search, tables + 1);
    gait_text_format(out, "%s", line_end_of(search->style));
}

static bool ends_file(gait_lexer rest)
{
    take(&rest, ";");
    return peek(rest).kind == GAIT_TOKEN_END;
}

/* Adds to what the file returns, whether that is a table, a name or a call. */
static bool add_to_result(gait_text *style, key_search *search, size_t tables)
{
    gait_token keyword = find_return(style), last;
    if (keyword.kind == GAIT_TOKEN_END) return false;
    gait_lexer rest = {keyword.start + keyword.size, style->bytes + style->size};
    gait_token first = gait_lexer_next(&rest);
    gait_lexer inside = rest;
    while (gait_token_is_any(first, "{") && gait_skip_field(&rest, &last)) continue;
    if (gait_token_is_any(first, "{") && ends_file(rest) && tables == 0) {
        search->table = inside;
        search->depth = 0;
        add_field(style, search);
        return true;
    }

    size_t at = (size_t)(keyword.start - style->bytes);
    gait_text piece = {0};
    if (first.kind == GAIT_TOKEN_WORD && ends_file(rest)) {
        add_statement(&piece, first, search, tables);
        gait_text_splice(style, at, at, &piece);
    } else {
        const char *line_end = line_end_of(style);
        if (style->bytes[style->size - 1] != '\n') gait_text_format(&piece, "%s", line_end);
        add_statement(&piece, (gait_token){.start = "style", .size = 5}, search, tables);
        gait_text_format(&piece, "return style%s", line_end);
        gait_text_splice(style, style->size, style->size, &piece);
        piece.size = 0;
        gait_text_format(&piece, "local style =");
        gait_text_splice(style, at, at + keyword.size, &piece);
    }
    gait_text_free(&piece);
    return true;
}

bool gait_override_add(gait_text *style, gait_override where, const gait_param *param,
                       size_t tables)
{
    key_search search = search_for(style, where, param);
    if (search.depth == 0 || search.depth < tables) return add_to_result(style, &search, tables);
    if (search.table_count > 1) return false;
    add_field(style, &search);
    return true;
}
