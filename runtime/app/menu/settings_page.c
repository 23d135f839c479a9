#include "app/menu/settings_page.h"

#include "ui/toolkit/widgets.h"
#include <stdio.h>
#include <string.h>

static gait_param_value value_of(const gait_setting_info *info, double number)
{
    if (info->choices) return gait_param_text(info->choices[(int)number]);
    return info->kind == GAIT_SETTING_IS_TOGGLE ? gait_param_boolean(number != 0.0)
                                                : gait_param_number(number);
}

static gait_param param_of(const gait_setting_info *info, double number)
{
    gait_param param = {
        .name = info->name,
        .heading = "",
        .unit = "",
        .tip = info->tip,
        .min = info->min,
        .max = info->max,
        .value = value_of(info, number),
        .file_value = value_of(info, info->standard),
        .differs = number != info->standard,
    };
    if (info->choices) {
        param.choice_count = (size_t)info->max + 1;
        memcpy(param.choices, info->choices, param.choice_count * sizeof *info->choices);
    }
    return param;
}

static void draw_setting(gait_settings_page *page, gait_setting setting)
{
    double *number = &page->preferences->now.values[setting];
    gait_param param = param_of(gait_setting_info_of(setting), *number);
    gait_param_value value;
    gait_error error;
    gait_field_result result = gait_ui_field(&page->field, &param, (double)NAN, &value, &error);
    if (result == GAIT_FIELD_UNCHANGED) return;

    char text[GAIT_PARAM_TEXT_SIZE];
    if (value.type == GAIT_PARAM_TEXT) {
        memcpy(text, value.text, sizeof text);
    } else {
        snprintf(text, sizeof text, "%g",
                 value.type == GAIT_PARAM_NUMBER ? value.number : value.boolean);
    }
    if (result == GAIT_FIELD_REFUSED || !gait_setting_parse(setting, text, number, &error)) {
        gait_toast_error(page->toasts, &error);
    }
}

void gait_settings_page_draw(gait_settings_page *page, gait_rect rect)
{
    gait_gui_begin_list("settings", gait_centered(rect, 480, rect.height));
    for (gait_setting setting = 0; setting < GAIT_SETTING_WIDTH; setting++) {
        if (setting == GAIT_SETTING_MOUSE_SENSITIVITY) gait_ui_heading("Hands");
        if (setting == GAIT_SETTING_VOLUME) gait_ui_heading("Eyes and ears");
        draw_setting(page, setting);
    }
    gait_ui_heading("Kept in");
    gait_ui_paragraph(GAIT_COLOR_MUTED, page->preferences->path.text);
    if (page->preferences->damage.status != GAIT_OK) {
        gait_ui_paragraph(GAIT_COLOR_BAD, page->preferences->damage.message);
    }
    gait_gui_end_list();
}
