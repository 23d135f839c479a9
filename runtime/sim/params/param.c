#include "sim/params/param.h"

#include "sim/params/curve_text.h"
#include <math.h>
#include <string.h>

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

static bool allows_curve(const gait_param *param, const gait_curve *curve, gait_error *error)
{
    if (!gait_curve_check(curve, param->name, error)) return false;
    for (size_t i = 0; i < curve->count; i++) {
        gait_error why;
        if (!allows_number(param, curve->keys[i].y, &why))
            return gait_fail(error, why.status, "%s (key %zu)", why.message, i + 1);
    }
    return true;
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
    if (value.type != param->file_value.type) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must be a %s", param->name,
                         gait_param_type_name(param->file_value.type));
    }
    if (value.type == GAIT_PARAM_NUMBER) return allows_number(param, value.number, error);
    if (value.type == GAIT_PARAM_CURVE) return allows_curve(param, &value.curve, error);
    return param->choice_count == 0 || allows_choice(param, value.text, error);
}

bool gait_param_parse(const gait_param *param, const char *text, gait_param_value *value,
                      gait_error *error)
{
    return gait_param_value_parse(param->file_value.type, param->name, text, value, error) &&
           gait_param_allows(param, *value, error);
}

gait_param_value gait_param_check(lua_State *L, int index, const gait_param *param)
{
    gait_param_value value = gait_param_value_check(L, index, param->name, param->file_value.type);
    gait_error error;
    if (!gait_param_allows(param, value, &error)) gait_lua_error(L, "%s", error.message);
    return value;
}

bool gait_param_fail_unknown(const char *name, const char *const *names, size_t count,
                             gait_error *error)
{
    const char *meant = gait_closest_name(name, names, count);
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "unknown parameter `%s`%s%s%s", name,
                     meant ? ": did you mean `" : "", meant ? meant : "", meant ? "`?" : "");
}

void gait_tuned_encode(gait_text *bytes, const gait_param *param, gait_param_value value)
{
    gait_param_value_encode(bytes, value);
    gait_param_value_encode(bytes, param->file_value);
}

void gait_param_take_tuning(gait_param *param, const gait_script_map *tuning, const char *script)
{
    param->value = param->file_value;
    param->differs = false;
    const gait_script_entry *entry = gait_script_map_find(tuning, script, param->name);
    if (!entry) return;

    const char *at = entry->bytes, *end = at + entry->size;
    gait_param_value tuned, in_file;
    if (gait_param_value_decode(param->value.type, &at, end, &tuned) &&
        gait_param_value_decode(param->value.type, &at, end, &in_file) &&
        gait_param_values_equal(in_file, param->file_value) &&
        gait_param_allows(param, tuned, NULL)) {
        param->value = tuned;
        param->differs = !gait_param_values_equal(tuned, in_file);
    }
}
