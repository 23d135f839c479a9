#include "sim/params/value.h"
#include "game/history/record.h"
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool gait_param_values_equal(gait_param_value a, gait_param_value b)
{
    return a.number == b.number && strcmp(a.text, b.text) == 0;
}

static bool allows_number(const gait_param *param, double number, gait_error *error)
{
    if (isfinite(number) && number >= param->min && number <= param->max) return true;
    const char *name = param->name;
    if (isfinite(param->min) && isfinite(param->max)) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be from %g to %g, not %g", name,
                         param->min, param->max, number);
    }
    if (!isfinite(number))
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be finite", name);
    bool low = number < param->min;
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be at %s %g, not %g", name,
                     low ? "least" : "most", low ? param->min : param->max, number);
}

static bool allows_choice(const gait_param *param, const char *text, gait_error *error)
{
    for (size_t i = 0; i < param->choice_count; i++) {
        if (strcmp(param->choices[i], text) == 0) return true;
    }
    gait_text list = {0};
    for (size_t i = 0; i < param->choice_count; i++) {
        const char *joint = i == 0 ? "" : i + 1 == param->choice_count ? " or " : ", ";
        gait_text_format(&list, "%s\"%s\"", joint, param->choices[i]);
    }
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "`%s` must be %s, not \"%s\"", param->name,
                   list.bytes ? list.bytes : "one of its choices", text);
    gait_text_free(&list);
    return false;
}

bool gait_param_allows(const gait_param *param, gait_param_value value, gait_error *error)
{
    switch (param->kind) {
    case GAIT_PARAM_NUMBER: return allows_number(param, value.number, error);
    case GAIT_PARAM_CHOICE: return allows_choice(param, value.text, error);
    case GAIT_PARAM_TEXT: return true;
    case GAIT_PARAM_BOOLEAN: break;
    }
    return value.number == 0.0 || value.number == 1.0 ||
           gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be true or false", param->name);
}

bool gait_number_parse(const char *text, double *number)
{
    char local[GAIT_PARAM_TEXT_SIZE], *end;
    size_t length = strlen(text);
    if (length == 0 || length >= sizeof local || strchr(text, ',')) return false;
    memcpy(local, text, length + 1);
    char *point = strchr(local, '.');
    if (point) *point = localeconv()->decimal_point[0];
    *number = strtod(local, &end);
    return *end == '\0' && isfinite(*number);
}

bool gait_param_parse(const gait_param *param, const char *text, gait_param_value *value,
                      gait_error *error)
{
    *value = (gait_param_value){0};
    if (param->kind == GAIT_PARAM_NUMBER) {
        if (!gait_number_parse(text, &value->number)) {
            return gait_fail(error, GAIT_ERROR_ARGUMENT,
                             "`%s` must be a number such as 1.5, not \"%s\"", param->name, text);
        }
    } else if (param->kind == GAIT_PARAM_BOOLEAN) {
        value->number = strcmp(text, "true") == 0 ? 1.0 : strcmp(text, "false") == 0 ? 0.0 : -1.0;
    } else if (strlen(text) < sizeof value->text) {
        memcpy(value->text, text, strlen(text));
    } else {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be at most %d bytes long",
                         param->name, GAIT_PARAM_TEXT_SIZE - 1);
    }
    return gait_param_allows(param, *value, error);
}

/* With the fewest digits that read back as the same number. */
static void write_number(gait_text *text, double number)
{
    char digits[40];
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if (strtod(digits, NULL) == number) break;
    }
    char *point = strchr(digits, localeconv()->decimal_point[0]);
    if (point) *point = '.';
    gait_text_format(text, "%s", digits);
}

static void write_string(gait_text *text, const char *string, char quote)
{
    gait_text_add(text, &quote, 1);
    for (const char *at = string; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || byte == 127) {
            gait_text_format(text, "\\%03d", byte);
        } else {
            gait_text_format(text, *at == quote || *at == '\\' ? "\\%c" : "%c", *at);
        }
    }
    gait_text_add(text, &quote, 1);
}

void gait_param_write(gait_text *text, gait_param_kind kind, gait_param_value value, char quote)
{
    if (kind == GAIT_PARAM_NUMBER) {
        write_number(text, value.number);
    } else if (kind == GAIT_PARAM_BOOLEAN) {
        gait_text_format(text, "%s", value.number != 0.0 ? "true" : "false");
    } else {
        write_string(text, value.text, quote);
    }
}

static void encode(gait_text *bytes, gait_param_value value)
{
    char number[8];
    gait_bytes_put(number, gait_double_to_bits(value.number), sizeof number);
    gait_text_add(bytes, number, sizeof number);
    gait_text_add(bytes, value.text, strlen(value.text) + 1);
}

static bool decode(const char **at, const char *end, gait_param_value *value)
{
    const char *zero = end - *at > 8 ? memchr(*at + 8, 0, (size_t)(end - *at - 8)) : NULL;
    if (!zero || zero - (*at + 8) >= GAIT_PARAM_TEXT_SIZE) return false;
    *value = (gait_param_value){.number = gait_double_from_bits(gait_bytes_get(*at, 8))};
    memcpy(value->text, *at + 8, (size_t)(zero - (*at + 8)));
    *at = zero + 1;
    return true;
}

void gait_tuned_encode(gait_text *bytes, const gait_param *param, gait_param_value value)
{
    encode(bytes, value);
    encode(bytes, param->file_value);
}

bool gait_tuned_decode(const gait_ledger_entry *entry, const gait_param *param,
                       gait_param_value *value)
{
    if (!entry) return false;
    const char *at = entry->bytes, *end = at + entry->size;
    gait_param_value tuned, in_file;
    if (!decode(&at, end, &tuned) || !decode(&at, end, &in_file)) return false;
    if (!gait_param_values_equal(in_file, param->file_value)) return false;
    if (!gait_param_allows(param, tuned, NULL)) return false;
    *value = tuned;
    return true;
}
