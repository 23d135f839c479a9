#include "ui/workbench/field_parts.h"

#include "base/math/vec3.h"
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

gait_field_result gait_field_dragged(gait_field_state *state)
{
    bool again = state->moved;
    state->moved = true;
    return again ? GAIT_FIELD_DRAGGED_ON : GAIT_FIELD_CHANGED;
}

bool gait_field_is_bounded(const gait_param *param)
{
    return isfinite(param->max - param->min) && param->max - param->min > 1e-100;
}

gait_rgba gait_field_tint(const gait_param *param)
{
    return param->differs ? GAIT_COLOR_CHANGED : GAIT_COLOR_ACCENT;
}

void gait_field_draw_name(gait_rect rect, const gait_param *param)
{
    char name[96];
    snprintf(name, sizeof name, "%s", param->name);
    for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    name[0] = (char)toupper((unsigned char)name[0]);
    gait_ui_label(rect, GAIT_FONT_BODY, GAIT_COLOR_TEXT, "%s", name);
}

void gait_field_draw_unit(gait_rect *rect, const gait_param *param)
{
    if (!*param->unit) return;
    gait_cut_right(rect, 4 + gait_ui_label_right(*rect, GAIT_FONT_SMALL, GAIT_COLOR_MUTED, "%s",
                                                 gait_ui_unit(param->unit).text));
}

void gait_field_show_tip(const gait_param *param, const char *usage)
{
    char tip[1024], range[96] = "";
    if (gait_field_is_bounded(param))
        snprintf(range, sizeof range, ", from %g to %g", param->min, param->max);
    snprintf(tip, sizeof tip, "%.600s%s%.100s%s%s%s", param->tip, *param->tip ? "\n\n" : "",
             param->name, range, *usage ? "\n" : "", usage);
    gait_gui_tip(tip);
}

double gait_round_step(double most)
{
    double power = pow(10.0, floor(log10(most)));
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

double gait_round_to_step(double value, double origin, double step)
{
    char digits[40];
    snprintf(digits, sizeof digits, "%.12g", origin + round((value - origin) / step) * step + 0.0);
    return strtod(digits, NULL);
}

double gait_field_round(const gait_param *param, double value, double most)
{
    double origin = param->step > 0.0 && isfinite(param->min) ? param->min : 0.0;
    double step = param->step > 0.0 ? param->step : gait_round_step(most);
    return gait_clamp(gait_round_to_step(value, origin, step), param->min, param->max);
}

bool gait_field_is_typing(const gait_field_state *state, const char *id)
{
    return strcmp(state->typing, id) == 0;
}

bool gait_field_type(gait_field_state *state, const char *id, gait_rect box, const char *shown,
                     bool start)
{
    if (start) {
        snprintf(state->typing, sizeof state->typing, "%s", id);
        snprintf(state->text, sizeof state->text, "%s", shown);
    }
    gait_text_entry entry = gait_gui_text_field(id, box, state->text, sizeof state->text, start);
    gait_gui_outline(box, 4, GAIT_COLOR_ACCENT);
    if (entry == GAIT_ENTRY_OPEN) return false;
    state->typing[0] = '\0';
    return entry == GAIT_ENTRY_ACCEPTED && strcmp(state->text, shown) != 0;
}

gait_field_result gait_field_read_number(const gait_field_state *state, const gait_param *param,
                                         double *number, gait_error *error)
{
    char digits[sizeof state->text], *end;
    memcpy(digits, state->text, sizeof digits);
    /* 1,5 is a decimal comma. 1,500 could be either, so it is refused. */
    char *comma = strchr(digits, ',');
    if (comma && strspn(comma + 1, "0123456789") != 3) *comma = '.';
    *number = strtod(digits, &end);
    bool found = end != digits && isfinite(*number);
    end += strspn(end, " ");
    if (found && (!*end || strcmp(end, param->unit) == 0 ||
                  strcmp(end, gait_ui_unit(param->unit).text) == 0))
        return GAIT_FIELD_CHANGED;
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "%s takes a number such as 1.5, not '%s'",
                   param->name, state->text);
    return GAIT_FIELD_REFUSED;
}
