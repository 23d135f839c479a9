#include "app/menu/settings_page.h"

#include "ui/toolkit/widgets.h"
#include <stdio.h>
#include <string.h>

static gait_param_value value_of(const gait_setting_info *info, double number)
{
    gait_param_value value = {.number = number};
    if (info->choices) snprintf(value.text, sizeof value.text, "%s", info->choices[(int)number]);
    return value;
}

static gait_param param_of(const gait_setting_info *info, double number)
{
    gait_param param = {
        .name = info->name,
        .heading = "",
        .unit = "",
        .tip = info->tip,
        .kind = info->kind == GAIT_SETTING_IS_TOGGLE ? GAIT_PARAM_BOOLEAN : GAIT_PARAM_NUMBER,
        .min = info->min,
        .max = info->max,
        .value = value_of(info, number),
        .file_value = value_of(info, info->standard),
        .differs = number != info->standard,
    };
    if (info->choices) {
        param.kind = GAIT_PARAM_CHOICE;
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
    gait_field_result result = gait_ui_field(&page->field, &param, &value, &error);
    if (result == GAIT_FIELD_UNCHANGED) return;

    if (param.kind != GAIT_PARAM_CHOICE)
        snprintf(value.text, sizeof value.text, "%g", value.number);
    if (result == GAIT_FIELD_REFUSED || !gait_setting_parse(setting, value.text, number, &error)) {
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
