#include "import/brush/syntax/tokens.h"

#include "base/text/scan.h"

bool gait_tokens_open(gait_map_tokens *tokens, gait_importer *importer)
{
    *tokens = (gait_map_tokens){.importer = importer, .inside = "text", .opened_at = 1};
    if (!gait_lines_open(&tokens->lines, importer, gait_importer_path(importer))) return false;
    tokens->lines.progress_share = 0.5;
    tokens->at = gait_lines_next(&tokens->lines);
    return !tokens->lines.failed;
}

bool gait_tokens_line_is_done(gait_map_tokens *tokens)
{
    char next = gait_skip_spaces(&tokens->at);
    return next == '\0' || next == ';' || (next == '/' && tokens->at[1] == '/');
}

char gait_tokens_peek(gait_map_tokens *tokens)
{
    while (tokens->at && gait_tokens_line_is_done(tokens))
        tokens->at = gait_lines_next(&tokens->lines);
    return (char)(tokens->at ? *tokens->at : '\0');
}

bool gait_tokens_accept(gait_map_tokens *tokens, char wanted)
{
    if (gait_tokens_peek(tokens) != wanted) return false;
    tokens->at++;
    return true;
}

bool gait_tokens_refuse_found(gait_map_tokens *tokens, const char *wanted)
{
    if (tokens->lines.failed) return false;
    if (!tokens->at || (gait_tokens_line_is_done(tokens) && tokens->lines.ended_mid_line)) {
        return gait_tokens_refuse(tokens,
                                  "the file is cut short inside the %s that starts on line %u",
                                  tokens->inside, (unsigned)tokens->opened_at);
    }
    if (gait_tokens_line_is_done(tokens)) {
        return gait_tokens_refuse(tokens, "expected %s, but the line ends", wanted);
    }
    return gait_tokens_refuse(tokens, "expected %s, but found '%.40s'", wanted,
                              gait_scan_word(&tokens->at));
}

bool gait_tokens_expect(gait_map_tokens *tokens, char wanted)
{
    return gait_tokens_accept(tokens, wanted) ||
           gait_tokens_refuse_found(tokens, (char[]){'\'', wanted, '\'', '\0'});
}

/* A backslash escapes a quote, unless it is the line's last: a Windows folder may end in one. */
char *gait_tokens_string(gait_map_tokens *tokens)
{
    char *start = tokens->at + 1, *in = start, *out = start;
    for (; *in && *in != '"'; in++) {
        if (in[0] == '\\' && in[1] == '"' && strchr(in + 2, '"')) in++;
        *out++ = *in;
    }
    tokens->at = in;
    if (*in != '"') {
        gait_tokens_refuse_found(tokens, "a closing quote");
        return NULL;
    }
    tokens->at++;
    *out = '\0';
    return start;
}

bool gait_tokens_pair(gait_map_tokens *tokens, char **key, char **value)
{
    *key = gait_tokens_string(tokens);
    if (!*key) return false;
    if (gait_skip_spaces(&tokens->at) != '"') {
        gait_tokens_refuse_found(tokens, "the key's value, in quotes");
        return false;
    }
    *value = gait_tokens_string(tokens);
    return *value != NULL;
}
