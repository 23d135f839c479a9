#include "script/compile/lexer.h"

#include "base/math/hash.h"
#include <string.h>

static char peek(const gait_lexer *lexer, size_t ahead)
{
    return (char)(ahead < (size_t)(lexer->end - lexer->at) ? lexer->at[ahead] : '\0');
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_part(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* The size of the [==[ or ]==] that comes next, or 0. */
static size_t bracket_size(const gait_lexer *lexer, char bracket)
{
    if (peek(lexer, 0) != bracket) return 0;
    size_t size = 1;
    while (peek(lexer, size) == '=') size++;
    return peek(lexer, size) == bracket ? size + 1 : 0;
}

static bool skip_long_brackets(gait_lexer *lexer)
{
    size_t size = bracket_size(lexer, '[');
    if (size == 0) return false;
    lexer->at += size;
    while (lexer->at < lexer->end && bracket_size(lexer, ']') != size) lexer->at++;
    if (lexer->at < lexer->end) lexer->at += size;
    return true;
}

static void skip_blanks(gait_lexer *lexer)
{
    for (;;) {
        char c = peek(lexer, 0);
        if (is_space(c)) {
            lexer->at++;
        } else if (c == '-' && peek(lexer, 1) == '-') {
            lexer->at += 2;
            if (skip_long_brackets(lexer)) continue;
            while (lexer->at < lexer->end && !is_line_end(*lexer->at)) lexer->at++;
        } else {
            return;
        }
    }
}

/* One that is not closed ends with its line, so that it takes in no later comment. */
static void skip_quoted(gait_lexer *lexer)
{
    char quote = *lexer->at++;
    while (lexer->at < lexer->end && !is_line_end(*lexer->at)) {
        char c = *lexer->at++;
        if (c == quote) return;
        if (c != '\\' || lexer->at == lexer->end) continue;
        c = *lexer->at++;
        while ((c == 'z' || is_line_end(c)) && is_space(peek(lexer, 0))) lexer->at++;
    }
}

static void skip_number(gait_lexer *lexer)
{
    bool is_hex = peek(lexer, 0) == '0' && (peek(lexer, 1) | ' ') == 'x';
    while (is_word_part(peek(lexer, 0)) || peek(lexer, 0) == '.') {
        bool is_exponent = (*lexer->at++ | ' ') == (is_hex ? 'p' : 'e');
        if (is_exponent && (peek(lexer, 0) == '+' || peek(lexer, 0) == '-')) lexer->at++;
    }
}

static size_t symbol_size(const gait_lexer *lexer)
{
    char first = peek(lexer, 0), second = peek(lexer, 1);
    if (first == '.' && second == '.') return peek(lexer, 2) == '.' ? 3 : 2;
    if (second == '=' && first && strchr("=~<>", first)) return 2;
    return first == second && first && strchr(":/<>", first) ? 2 : 1;
}

static gait_token_kind skip_token(gait_lexer *lexer)
{
    if (lexer->at == lexer->end) return GAIT_TOKEN_END;
    char c = *lexer->at;
    if (is_digit(c) || (c == '.' && is_digit(peek(lexer, 1)))) {
        skip_number(lexer);
        return GAIT_TOKEN_NUMBER;
    }
    if (is_word_part(c)) {
        while (is_word_part(peek(lexer, 0))) lexer->at++;
        return GAIT_TOKEN_WORD;
    }
    if (c == '"' || c == '\'') {
        skip_quoted(lexer);
        return GAIT_TOKEN_STRING;
    }
    if (skip_long_brackets(lexer)) return GAIT_TOKEN_STRING;
    lexer->at += symbol_size(lexer);
    return GAIT_TOKEN_SYMBOL;
}

gait_token gait_lexer_next(gait_lexer *lexer)
{
    skip_blanks(lexer);
    const char *start = lexer->at;
    gait_token_kind kind = skip_token(lexer);
    return (gait_token){kind, start, (size_t)(lexer->at - start)};
}

bool gait_token_is(gait_token token, const char *text)
{
    return token.size > 0 && token.start[0] == text[0] && token.size == strlen(text) &&
           memcmp(token.start, text, token.size) == 0;
}

/* Passes a character, or a line end of any kind, which Lua reads as a line feed. */
static char read_character(gait_lexer *lexer)
{
    char c = *lexer->at++;
    if (!is_line_end(c)) return c;
    if (is_line_end(peek(lexer, 0)) && *lexer->at != c) lexer->at++;
    return '\n';
}

uint64_t gait_hash_tokens(const char *source, size_t size)
{
    uint64_t hash = GAIT_HASH_START;
    gait_lexer lexer = {source, source + size};
    for (gait_token token; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        for (gait_lexer inside = {token.start, lexer.at}; inside.at < inside.end;) {
            hash = gait_hash_integer(hash, (unsigned char)read_character(&inside));
        }
        hash = gait_hash_integer(hash, UINT64_MAX);
    }
    return hash;
}

int gait_line_number(const char *start, const char *at)
{
    int line = 1;
    for (gait_lexer lexer = {start, at}; lexer.at < at;) line += read_character(&lexer) == '\n';
    return line;
}

/* Adds what stands for the spaces and comments between two tokens. */
static void add_gap(const char *start, const char *end, gait_text *text)
{
    if (!memchr(start, '-', (size_t)(end - start))) {
        gait_text_add(text, start, (size_t)(end - start));
        return;
    }
    int lines = gait_line_number(start, end) - 1;
    for (int i = 0; i < lines; i++) gait_text_add(text, "\n", 1);
    const char *indent = end;
    while (indent > start && (indent[-1] == ' ' || indent[-1] == '\t')) indent--;
    bool starts_line = indent > start && is_line_end(indent[-1]);
    gait_text_add(text, starts_line ? indent : " ", starts_line ? (size_t)(end - indent) : 1);
}

void gait_strip_comments(const char *source, size_t size, gait_text *text)
{
    gait_lexer lexer = {source, source + size};
    bool is_command = size > 0 && *source == '#';
    while (is_command && lexer.at < lexer.end && !is_line_end(*lexer.at)) lexer.at++;
    gait_token token;
    do {
        const char *gap = lexer.at;
        token = gait_lexer_next(&lexer);
        add_gap(gap, token.start, text);
        gait_text_add(text, token.start, token.size);
    } while (token.kind != GAIT_TOKEN_END);
}
