#include "platform/settings/settings.h"

#include "base/memory/memory.h"
#include "base/text/scan.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const QUALITIES[] = {"auto", "low", "medium", "high"};
static const char *const TOGGLES[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};

static const gait_setting_info INFO[GAIT_SETTING_COUNT] = {
    [GAIT_SETTING_MOUSE_SENSITIVITY] = {"mouse_sensitivity",
                                        "Multiplies every camera's own sensitivity.",
                                        GAIT_SETTING_IS_NUMBER, 1, 0.05, 5, NULL},
    [GAIT_SETTING_STICK_SENSITIVITY] = {"stick_sensitivity", "How fast the right stick looks.",
                                        GAIT_SETTING_IS_NUMBER, 1, 0.05, 5, NULL},
    [GAIT_SETTING_DEAD_ZONE] = {"dead_zone", "Raise it if a stick drifts at rest.",
                                GAIT_SETTING_IS_NUMBER, 0.18, 0, 0.9, NULL},
    [GAIT_SETTING_INVERT_Y] = {"invert_y", "Pushing forward looks down, with every camera.",
                               GAIT_SETTING_IS_TOGGLE, 0, 0, 1, NULL},
    [GAIT_SETTING_VOLUME] = {"volume", "Loudness of every sound.", GAIT_SETTING_IS_NUMBER, 1, 0, 1,
                             NULL},
    [GAIT_SETTING_INTERFACE_SCALE] = {"interface_scale",
                                      "Size of text and panels, on top of the display's own scale.",
                                      GAIT_SETTING_IS_NUMBER, 1, 0.5, 3, NULL},
    [GAIT_SETTING_QUALITY] = {"quality", "Shadows and anti-aliasing. Auto suits the renderer.",
                              GAIT_SETTING_IS_CHOICE, 0, 0, 3, QUALITIES},
    [GAIT_SETTING_VSYNC] = {"vsync", "Waits for the display. Off has less lag, and may tear.",
                            GAIT_SETTING_IS_TOGGLE, 1, 0, 1, NULL},
    [GAIT_SETTING_FULLSCREEN] = {"fullscreen", "Fills the monitor that the window is on.",
                                 GAIT_SETTING_IS_TOGGLE, 0, 0, 1, NULL},
    [GAIT_SETTING_KEY_HINTS] = {"key_hints", "Shows the main keys along the bottom.",
                                GAIT_SETTING_IS_TOGGLE, 1, 0, 1, NULL},
    [GAIT_SETTING_WIDTH] = {"width", "Of the window.", GAIT_SETTING_IS_WHOLE, 1280, 64, 8192, NULL},
    [GAIT_SETTING_HEIGHT] = {"height", "Of the window.", GAIT_SETTING_IS_WHOLE, 720, 64, 8192,
                             NULL},
};

const gait_setting_info *gait_setting_info_of(gait_setting setting)
{
    return &INFO[setting];
}

void gait_settings_reset(gait_settings *settings)
{
    for (int i = 0; i < GAIT_SETTING_COUNT; i++) settings->values[i] = INFO[i].standard;
    settings->bindings.count = 0;
}

bool gait_settings_equal(const gait_settings *a, const gait_settings *b)
{
    for (int i = 0; i < GAIT_SETTING_COUNT; i++) {
        if (a->values[i] != b->values[i]) return false;
    }
    for (size_t i = 0; i < a->bindings.count; i++) {
        const gait_binding *other = gait_bindings_find(&b->bindings, a->bindings.items[i].action);
        if (!gait_binding_equal(&a->bindings.items[i].binding, other)) return false;
    }
    return a->bindings.count == b->bindings.count;
}

static int find_word(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (gait_same_word(text, words[i])) return (int)i;
    }
    return -1;
}

static bool parse_number(const gait_setting_info *info, const char *text, double *value,
                         gait_error *error)
{
    /* No fraction here reaches a thousand, so a comma in one can only be a decimal mark. */
    char digits[64], *end;
    bool fits = snprintf(digits, sizeof digits, "%s", text) < (int)sizeof digits;
    bool whole = info->kind == GAIT_SETTING_IS_WHOLE;
    char *comma = strchr(digits, ',');
    if (comma && !whole) *comma = '.';

    double number = strtod(digits, &end);
    if (!fits || end == digits || *end || !(number >= info->min && number <= info->max) ||
        (whole && number != floor(number))) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is a %snumber from %g to %g, not '%s'",
                         info->name, whole ? "whole " : "", info->min, info->max, text);
    }
    *value = number;
    return true;
}

bool gait_setting_parse(gait_setting setting, const char *text, double *value, gait_error *error)
{
    const gait_setting_info *info = &INFO[setting];
    bool toggle = info->kind == GAIT_SETTING_IS_TOGGLE;
    if (!toggle && !info->choices) return parse_number(info, text, value, error);

    const char *const *words = toggle ? TOGGLES : info->choices;
    int offered = (int)info->max + 1;
    int index = find_word(text, words, toggle ? GAIT_COUNT(TOGGLES) : (size_t)offered);
    if (index >= 0) {
        *value = index % offered;
        return true;
    }

    char list[128] = "";
    for (int i = 0; i < offered; i++) {
        const char *joint = i == 0 ? "" : i + 1 < offered ? ", " : " or ";
        snprintf(list + strlen(list), sizeof list - strlen(list), "%s%s", joint, words[i]);
    }
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s is %s, not '%s'", info->name, list, text);
}

const char *gait_setting_word(gait_setting setting, double value)
{
    const gait_setting_info *info = &INFO[setting];
    const char *const *words = info->kind == GAIT_SETTING_IS_TOGGLE ? TOGGLES : info->choices;
    return words ? words[(int)value] : NULL;
}
