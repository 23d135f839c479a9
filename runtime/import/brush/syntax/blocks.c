#include "import/brush/syntax/blocks.h"

#include "base/text/scan.h"

static bool is_in_name(char c)
{
    return gait_is_letter(c) || gait_is_digit(c) || c == '_';
}

bool gait_block_open(gait_map_tokens *in, char name[32])
{
    if (!is_in_name(gait_tokens_peek(in))) {
        gait_tokens_refuse_found(in, "a key in quotes, a block's name, or '}'");
        return false;
    }
    size_t length = 0;
    for (; is_in_name(*in->at); in->at++) {
        if (length < 31) name[length++] = *in->at;
    }
    name[length] = '\0';
    char wanted[64];
    snprintf(wanted, sizeof wanted, "'{' after '%s'", name);
    return gait_tokens_accept(in, '{') || gait_tokens_refuse_found(in, wanted);
}

bool gait_block_skip(gait_map_tokens *in)
{
    in->inside = "block";
    in->opened_at = in->lines.place.line;
    for (uint64_t depth = 1; depth > 0;) {
        char name[32], *key, *value;
        if (gait_tokens_accept(in, '}')) {
            depth--;
        } else if (gait_tokens_peek(in) == '"') {
            if (!gait_tokens_pair(in, &key, &value)) return false;
        } else {
            if (!gait_block_open(in, name)) return false;
            depth++;
        }
    }
    return true;
}

bool gait_block_read(gait_map_tokens *in, const gait_block_reader *reader, void *user)
{
    uint32_t line = in->lines.place.line;
    bool good = true;
    while (good && !gait_tokens_accept(in, '}')) {
        char name[32], *key, *value;
        in->inside = reader->name;
        in->opened_at = line;
        if (gait_tokens_peek(in) == '"') {
            good = gait_tokens_pair(in, &key, &value) &&
                   (!reader->key || reader->key(user, key, value));
        } else {
            good = gait_block_open(in, name) &&
                   (reader->block ? reader->block(user, name) : gait_block_skip(in));
        }
    }
    return good;
}

static bool is_separator(char c)
{
    return gait_is_space(c) || c == '(' || c == ')' || c == '[' || c == ']';
}

bool gait_value_numbers(char *value, double *numbers, size_t count)
{
    for (size_t i = 0;; i++) {
        while (is_separator(*value)) value++;
        if (i == count) return *value == '\0';
        if (!gait_scan_number(&value, &numbers[i]) || (*value && !is_separator(*value)))
            return false;
    }
}

bool gait_block_numbers(gait_map_tokens *in, const char *key, char *value, double *numbers,
                        size_t count)
{
    return gait_value_numbers(value, numbers, count) ||
           gait_tokens_refuse(in, "\"%.40s\" needs %zu finite number%s, but is \"%.60s\"", key,
                              count, count == 1 ? "" : "s", value);
}
