#include "ui/toolkit/imgui_versions.h"

#include <backends/imgui_impl_opengl3.h>

#if IMGUI_VERSION_NUM >= 19200 && !defined(IMGUI_IMPL_OPENGL_ES3)
#define GAIT_IMGUI_UNLOADS_GL
#include <backends/imgui_impl_opengl3_loader.h>
#endif

namespace
{

/* In the order of gait_gui_key, up to the modifiers. */
const ImGuiKey KEYS[] = {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home,
                         ImGuiKey_End,       ImGuiKey_Delete,     ImGuiKey_Backspace,
                         ImGuiKey_Enter,     ImGuiKey_Escape,     ImGuiKey_A};
static_assert(IM_ARRAYSIZE(KEYS) == GAIT_GUI_KEY_SHIFT);

void add_fonts(const gait_font_desc descs[GAIT_FONT_COUNT], float scale,
               ImFont *fonts[GAIT_FONT_COUNT])
{
    /* Latin, Greek, Cyrillic, punctuation, arrows and mathematics. */
    static const ImWchar ranges[] = {0x20,   0x17f,  0x391,  0x3c9,  0x400,  0x45f, 0x2013,
                                     0x2026, 0x2190, 0x2193, 0x2212, 0x221e, 0};
    ImFontAtlas *atlas = ImGui::GetIO().Fonts;
    for (int i = 0; i < GAIT_FONT_COUNT; i++) {
        ImFontConfig config;
        config.SizePixels = descs[i].size * scale;
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.15f;
        config.GlyphRanges = ranges;
        fonts[i] = descs[i].path
                       ? atlas->AddFontFromFileTTF(descs[i].path, config.SizePixels, &config)
                       : atlas->AddFontDefault(&config);
    }
}

} // namespace

bool gait_imgui_start_renderer(const char *glsl_version)
{
#ifdef GAIT_IMGUI_UNLOADS_GL
    /* Shutting down unloads the library, and a second start would call where it was. */
    if (imgl3wInit() != 0) return false;
#endif
    return ImGui_ImplOpenGL3_Init(glsl_version);
}

#if IMGUI_VERSION_NUM < 18700

void gait_imgui_start_keys()
{
    for (int i = 0; i < IM_ARRAYSIZE(KEYS); i++) ImGui::GetIO().KeyMap[KEYS[i]] = i;
}

void gait_imgui_set_keys(const bool down[GAIT_GUI_KEY_COUNT])
{
    ImGuiIO &io = ImGui::GetIO();
    for (int i = 0; i < IM_ARRAYSIZE(KEYS); i++) io.KeysDown[i] = down[i];
    io.KeyShift = down[GAIT_GUI_KEY_SHIFT];
    io.KeyCtrl = down[GAIT_GUI_KEY_CTRL];
}

#else

void gait_imgui_start_keys()
{
    ImGuiIO &io = ImGui::GetIO();
    io.ConfigInputTrickleEventQueue = false; /* the input comes spread over frames already */
    io.ConfigMacOSXBehaviors = false;        /* which would want Cmd where we give Ctrl */
}

void gait_imgui_set_keys(const bool down[GAIT_GUI_KEY_COUNT])
{
#if IMGUI_VERSION_NUM < 18900
    const ImGuiKey shift = ImGuiKey_ModShift, ctrl = ImGuiKey_ModCtrl;
#else
    const ImGuiKey shift = ImGuiMod_Shift, ctrl = ImGuiMod_Ctrl;
#endif
    ImGuiIO &io = ImGui::GetIO();
    io.AddKeyEvent(shift, down[GAIT_GUI_KEY_SHIFT]);
    io.AddKeyEvent(ctrl, down[GAIT_GUI_KEY_CTRL]);
    for (int i = 0; i < IM_ARRAYSIZE(KEYS); i++) io.AddKeyEvent(KEYS[i], down[i]);
}

#endif

#if IMGUI_VERSION_NUM < 19200

/* Glyphs are drawn once, at the size that they will have in pixels. */
void gait_imgui_load_fonts(const gait_font_desc descs[GAIT_FONT_COUNT], float scale,
                           ImFont *fonts[GAIT_FONT_COUNT])
{
    ImGuiIO &io = ImGui::GetIO();
    io.Fonts->Clear();
    add_fonts(descs, scale, fonts);
    /* Only the texture: the backend would take new buffers to be as big as the old, and not draw.
     */
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    io.FontGlobalScale = 1 / scale;
}

void gait_imgui_push_font(ImFont *font)
{
    ImGui::PushFont(font);
}

#else

/* Glyphs are drawn as they are needed, at the frame's own scale. */
void gait_imgui_load_fonts(const gait_font_desc descs[GAIT_FONT_COUNT], float /* scale */,
                           ImFont *fonts[GAIT_FONT_COUNT])
{
    if (!fonts[0]) add_fonts(descs, 1, fonts);
}

void gait_imgui_push_font(ImFont *font)
{
    ImGui::PushFont(font, font->LegacySize);
}

#endif
