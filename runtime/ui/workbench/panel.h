/* The tuning panel, built from the style's and the camera's gait.params. */
#ifndef GAIT_UI_WORKBENCH_PANEL_H
#define GAIT_UI_WORKBENCH_PANEL_H

#include "game/tuning/presets.h"
#include "ui/workbench/param_list.h"

/* All zero is ready. */
typedef struct {
    gait_role role; /* whose tab is open */
    gait_param_list_view list;
    gait_preset_list presets; /* as read when their list was opened */
    bool naming_preset;
    char preset_name[GAIT_PARAM_TEXT_SIZE];
} gait_panel;

/* Something that stays in view below the style's sliders. */
typedef struct {
    float height;
    void (*draw)(void *user, gait_rect rect);
    void *user;
} gait_panel_section;

void gait_panel_draw(gait_panel *panel, gait_tuner *tuner, gait_rect rect,
                     const gait_panel_section *sections, size_t section_count);

#endif
