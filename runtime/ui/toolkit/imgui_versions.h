/* What differs between Dear ImGui 1.86 and 1.92: how keys go in, fonts are made and GL is found. */
#ifndef GAIT_UI_TOOLKIT_IMGUI_VERSIONS_H
#define GAIT_UI_TOOLKIT_IMGUI_VERSIONS_H

#include "ui/toolkit/gui.h"
#include <imgui.h>

/* With a current OpenGL context. */
bool gait_imgui_start_renderer(const char *glsl_version);

void gait_imgui_start_keys();
void gait_imgui_set_keys(const bool down[GAIT_GUI_KEY_COUNT]);

/* Call it again whenever the scale changes, so that text stays sharp. `fonts` starts as NULLs. */
void gait_imgui_load_fonts(const gait_font_desc descs[GAIT_FONT_COUNT], float scale,
                           ImFont *fonts[GAIT_FONT_COUNT]);

/* At the size that it was loaded with. */
void gait_imgui_push_font(ImFont *font);

#endif
