#include "app/workbench/kept/tools.h"

#include <string.h>

void gait_kept_tools_free(gait_kept_tools *tools)
{
    gait_showing_end(&tools->showing);
    gait_lights_free(&tools->lights);
}

bool gait_kept_tools_leave(gait_kept_tools *tools)
{
    bool was_on = gait_showing_is_on(&tools->showing);
    gait_showing_end(&tools->showing);
    tools->wanted.text[0] = '\0';
    return was_on;
}

static void announce(const gait_kept_tools *tools, const gait_light *light)
{
    gait_text verdict = {0};
    gait_verdict_describe(&light->judged.verdict, &verdict);
    gait_toast_add(tools->toasts, GAIT_TOAST_INFO, "Showing %s: %s. Click it again to go back.",
                   gait_path_name(light->path.text), verdict.bytes ? verdict.bytes : "");
    gait_text_free(&verdict);
}

/* True if another test is now on show, or none any more. */
static bool show(gait_kept_tools *tools, const gait_light *light)
{
    bool was_on = gait_showing_is_on(&tools->showing);
    bool is_new = strcmp(light->path.text, tools->showing.path.text) != 0;
    gait_showing_desc desc = {light, gait_light_sources(&tools->lights, light), tools->game,
                              tools->preset, tools->loading};
    gait_error error;
    if (!gait_showing_take(&tools->showing, &desc, &error)) {
        gait_toast_error(tools->toasts, &error);
        gait_kept_tools_leave(tools);
        return was_on;
    }
    if (is_new) announce(tools, light);
    return is_new;
}

static void keep(gait_kept_tools *tools)
{
    tools->keep.waits = false;
    gait_test_keeper_keep(tools->game, tools->keep.stretch,
                          tools->keep.is_chosen ? &tools->keep.choice : NULL, tools->loading,
                          tools->toasts);
    gait_lights_look_again(&tools->lights);
}

bool gait_kept_tools_advance(gait_kept_tools *tools, double dt)
{
    gait_showing *showing = &tools->showing;
    gait_test_keeper_follow(&tools->keeper, tools->game, tools->toasts);
    if (tools->keep.waits) keep(tools);
    if (!*tools->wanted.text) return gait_kept_tools_leave(tools);
    gait_lights_update(&tools->lights, tools->game, tools->preset);
    const gait_light *light = gait_lights_find(&tools->lights, tools->wanted.text);
    if (!light) return gait_kept_tools_leave(tools);

    /* Only what has come to an end in the background is played here. */
    bool is_shown =
        light->answer == showing->answer && strcmp(light->path.text, showing->path.text) == 0;
    if (!is_shown && gait_light_is_current(&tools->lights, light)) return show(tools, light);
    if (gait_showing_is_on(showing)) gait_showing_advance(showing, dt);
    return false;
}

gait_panel_section gait_kept_tools_section(gait_kept_tools *tools)
{
    gait_lights_update(&tools->lights, tools->game, tools->preset);
    tools->section = (gait_lights_section){&tools->lights, tools->wanted.text, NULL};
    return gait_lights_section_of(&tools->section);
}

bool gait_kept_tools_take_click(gait_kept_tools *tools)
{
    const gait_light *light = tools->section.clicked;
    if (!light) return false;
    if (strcmp(light->path.text, tools->wanted.text) == 0) {
        tools->wanted.text[0] = '\0';
        gait_toast_add(tools->toasts, GAIT_TOAST_INFO, "Back in your game");
        return true;
    }
    tools->wanted = light->path;
    if (!gait_light_is_current(&tools->lights, light)) {
        gait_toast_add(tools->toasts, GAIT_TOAST_INFO, "%s will show once it has been tried",
                       gait_path_name(light->path.text));
    }
    return true;
}

bool gait_kept_tools_obey(gait_kept_tools *tools, gait_timeline_request request,
                          gait_stretch stretch)
{
    gait_test_keeper *keeper = &tools->keeper;
    if (request.command == GAIT_TIMELINE_LIST_TESTS)
        return gait_test_keeper_list(keeper, tools->game, stretch, tools->toasts);
    /* A key can move the stretch while the list is down. */
    bool is_listed = request.command == GAIT_TIMELINE_KEEP_LISTED;
    tools->keep.waits = true;
    tools->keep.is_chosen = is_listed;
    tools->keep.stretch = is_listed ? keeper->stretch : stretch;
    if (is_listed) tools->keep.choice = keeper->choices.items[request.slot];
    return false;
}
