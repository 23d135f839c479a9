#include "ui/toolkit/gui.h"

#include "ui/toolkit/theme.h"
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>

namespace
{

struct {
    gait_font_desc descs[GAIT_FONT_COUNT];
    ImFont *fonts[GAIT_FONT_COUNT];
    float scale;
    ImDrawList *canvas;
    bool holds_background;
} gui;

ImVec2 vec(gait_gui_point point)
{
    return {point.x, point.y};
}

ImVec2 top_left(gait_rect rect)
{
    return {rect.x, rect.y};
}

ImVec2 bottom_right(gait_rect rect)
{
    return {rect.x + rect.width, rect.y + rect.height};
}

/* ImGui reads a size of zero or less as "the rest of the window". */
ImVec2 extent(gait_rect rect)
{
    return {ImMax(rect.width, 1.0f), ImMax(rect.height, 1.0f)};
}

ImU32 packed(gait_rgba color)
{
    return IM_COL32(color >> 24, (color >> 16) & 255, (color >> 8) & 255, color & 255);
}

void set_theme()
{
    ImGuiStyle &style = ImGui::GetStyle();
    style.WindowRounding = GAIT_ROUNDING;
    style.PopupRounding = style.FrameRounding = 4;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 8};
    style.ItemSpacing = {8, 0};
    style.ScrollbarSize = 10;

    const struct {
        ImGuiCol part;
        gait_rgba color;
    } colors[] = {
        {ImGuiCol_Text, GAIT_COLOR_TEXT},           {ImGuiCol_PopupBg, GAIT_COLOR_POPUP},
        {ImGuiCol_FrameBg, GAIT_COLOR_INK},         {ImGuiCol_ScrollbarBg, 0},
        {ImGuiCol_ScrollbarGrab, GAIT_COLOR_HOVER}, {ImGuiCol_Header, GAIT_COLOR_WELL},
        {ImGuiCol_HeaderHovered, GAIT_COLOR_HOVER}, {ImGuiCol_Border, GAIT_COLOR_FAINT},
    };
    for (auto entry : colors) style.Colors[entry.part] = ImColor(packed(entry.color));
}

/* Glyphs are drawn at the size they will have in pixels, so that text is sharp at any scale. */
void bake_fonts(float scale)
{
    /* Latin, Greek, Cyrillic, punctuation, arrows and mathematics. */
    static const ImWchar ranges[] = {0x20,   0x17f,  0x391,  0x3c9,  0x400,  0x45f, 0x2013,
                                     0x2026, 0x2190, 0x2193, 0x2212, 0x221e, 0};
    ImGuiIO &io = ImGui::GetIO();
    io.Fonts->Clear();
    for (int i = 0; i < GAIT_FONT_COUNT; i++) {
        ImFontConfig config;
        config.SizePixels = gui.descs[i].size * scale;
        config.OversampleH = 2;
        config.RasterizerMultiply = 1.15f;
        config.GlyphRanges = ranges;
        const char *path = gui.descs[i].path;
        gui.fonts[i] = path ? io.Fonts->AddFontFromFileTTF(path, config.SizePixels, &config)
                            : io.Fonts->AddFontDefault(&config);
    }
    /* Only the texture: the backend would take new buffers to be as big as the old, and not draw.
     */
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    io.FontGlobalScale = 1 / scale;
    gui.scale = scale;
}

void map_keys()
{
    const ImGuiKey keys[] = {ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_Home,
                             ImGuiKey_End,       ImGuiKey_Delete,     ImGuiKey_Backspace,
                             ImGuiKey_Enter,     ImGuiKey_Escape,     ImGuiKey_A};
    for (int i = 0; i < IM_ARRAYSIZE(keys); i++) ImGui::GetIO().KeyMap[keys[i]] = i;
}

gait_interaction pointer_state()
{
    const ImGuiIO &io = ImGui::GetIO();
    gait_interaction touch = {};
    touch.pointer = {io.MousePos.x, io.MousePos.y};
    touch.motion = {io.MouseDelta.x, io.MouseDelta.y};
    ImVec2 from_press = {io.MousePos.x - io.MouseClickedPos[0].x,
                         io.MousePos.y - io.MouseClickedPos[0].y};
    touch.dragged = ImMax(io.MouseDragMaxDistanceSqr[0], ImLengthSqr(from_press)) > 9;
    touch.fine = io.KeyShift;
    return touch;
}

} // namespace

bool gait_gui_open(const gait_font_desc fonts[GAIT_FONT_COUNT])
{
    gui = {};
    for (int i = 0; i < GAIT_FONT_COUNT; i++) gui.descs[i] = fonts[i];
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    set_theme();
    map_keys();
    if (!ImGui_ImplOpenGL3_Init("#version 330 core")) {
        ImGui::DestroyContext();
        return false;
    }
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    return true;
}

void gait_gui_close(void)
{
    if (!ImGui::GetCurrentContext()) return;
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

gait_rect gait_gui_begin_frame(const gait_gui_input *input)
{
    /* A new scale waits for a drag to end: it moves the pointer, which would drag the slider on. */
    ImGuiIO &io = ImGui::GetIO();
    bool dragging = GImGui->ActiveId != 0 && io.MouseDown[0];
    float scale = dragging ? gui.scale : input->scale;
    if (scale != gui.scale) bake_fonts(scale);

    io.DisplaySize = {(float)input->width / scale, (float)input->height / scale};
    io.DisplayFramebufferScale = {scale * 1.00001f, scale * 1.00001f}; /* the product is cut */
    io.DeltaTime = ImMax(input->dt, 1e-4f);
    io.MousePos = input->has_pointer ? ImVec2(input->pointer.x / scale, input->pointer.y / scale)
                                     : ImVec2(-FLT_MAX, -FLT_MAX);
    for (int i = 0; i < 2; i++) io.MouseDown[i] = input->buttons[i];
    io.MouseWheel = input->scroll;
    for (int i = 0; i < GAIT_GUI_KEY_COUNT; i++) io.KeysDown[i] = input->keys[i];
    io.KeyShift = input->keys[GAIT_GUI_KEY_SHIFT];
    io.KeyCtrl = input->keys[GAIT_GUI_KEY_CTRL];
    for (size_t i = 0; i < input->typed_count; i++) io.AddInputCharacter(input->typed[i]);

    ImGui::NewFrame();
    gui.canvas = ImGui::GetBackgroundDrawList();
    return {0, 0, io.DisplaySize.x, io.DisplaySize.y};
}

void gait_gui_end_frame(bool draw)
{
    ImGui::Render();
    if (draw) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool gait_gui_wants_pointer(void)
{
    return ImGui::GetIO().WantCaptureMouse;
}

bool gait_gui_is_typing(void)
{
    return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID;
}

void gait_gui_begin_window(const char *id, gait_rect rect, gait_rgba color)
{
    ImGui::SetNextWindowPos(top_left(rect));
    ImGui::SetNextWindowSize(extent(rect));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(color));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    gui.canvas = ImGui::GetWindowDrawList();
}

void gait_gui_end_window(void)
{
    ImGui::End();
    gui.canvas = ImGui::GetBackgroundDrawList();
}

void gait_gui_begin_front(void)
{
    gui.canvas = ImGui::GetForegroundDrawList();
}

void gait_gui_end_front(void)
{
    gui.canvas = ImGui::GetBackgroundDrawList();
}

void gait_gui_begin_list(const char *id, gait_rect rect)
{
    ImGui::SetCursorScreenPos(top_left(rect));
    ImGui::PushID(id); /* which may be empty, where a name may not */
    ImGui::BeginChild("list", extent(rect), false, ImGuiWindowFlags_NoNav);
    gui.canvas = ImGui::GetWindowDrawList();
}

gait_rect gait_gui_row(float height)
{
    ImGuiWindow *window = ImGui::GetCurrentWindow();
    ImVec2 at = {window->DC.CursorStartPos.x, window->DC.CursorMaxPos.y};
    ImGui::SetCursorScreenPos(at);
    float width = ImGui::GetContentRegionAvail().x - (window->ScrollbarY ? 4.0f : 0.0f);
    ImGui::Dummy({width, height});
    return {at.x, at.y, width, height};
}

void gait_gui_end_list(void)
{
    ImGui::EndChild();
    ImGui::PopID();
    gui.canvas = ImGui::GetWindowDrawList();
}

void gait_gui_begin_group(const char *id)
{
    ImGui::PushID(id);
}

void gait_gui_end_group(void)
{
    ImGui::PopID();
}

gait_interaction gait_gui_touch(const char *id, gait_rect rect)
{
    ImGui::SetCursorScreenPos(top_left(rect));
    gait_interaction touch = pointer_state();
    ImGui::PushID(id);
    touch.clicked = ImGui::InvisibleButton("touch", extent(rect));
    ImGui::PopID();
    touch.hovered = GImGui->HoveredId == ImGui::GetItemID();
    touch.pressed = ImGui::IsItemActivated();
    touch.held = ImGui::IsItemActive();
    touch.released = ImGui::IsItemDeactivated();
    touch.lingered = touch.hovered && !touch.held && GImGui->HoveredIdNotActiveTimer > 0.45f;
    touch.right_clicked = touch.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    touch.scroll = touch.hovered ? ImGui::GetIO().MouseWheel : 0;
    return touch;
}

gait_interaction gait_gui_touch_background(void)
{
    const ImGuiIO &io = ImGui::GetIO();
    gait_interaction touch = pointer_state();
    touch.hovered = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    touch.pressed = touch.hovered && (io.MouseClicked[0] || io.MouseClicked[1]);
    touch.held = gui.holds_background && (io.MouseDown[0] || io.MouseDown[1]);
    gui.holds_background = touch.held || touch.pressed;
    touch.scroll = touch.hovered ? io.MouseWheel : 0;
    return touch;
}

gait_text_entry gait_gui_text_field(const char *id, gait_rect rect, char *text, size_t size,
                                    bool start)
{
    ImGui::SetCursorScreenPos(top_left(rect));
    ImGui::SetNextItemWidth(extent(rect).x);
    ImGui::PushID(id);
    if (start) {
        ImGui::ClearActiveID();
        GImGui->NavActivateId = GImGui->NavActivateInputId = ImGui::GetID("##text");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, (rect.height - ImGui::GetFontSize()) / 2});
    ImGui::InputText("##text", text, size, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopID();
    if (ImGui::IsItemActive()) return GAIT_ENTRY_OPEN;
    return ImGui::GetIO().KeysDown[GAIT_GUI_KEY_ESCAPE] ? GAIT_ENTRY_DROPPED : GAIT_ENTRY_ACCEPTED;
}

int gait_gui_drop_down(const char *id, gait_rect under, bool open, const char *const *items,
                       size_t count, int current)
{
    if (open) ImGui::OpenPopup(id);
    float height = ImMin((float)count, 10.5f) * 24 + 16;
    bool fits = under.y + under.height + height < ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos({under.x, fits ? under.y + under.height + 2 : under.y - height - 2});
    ImGui::SetNextWindowSize({extent(under).x, height});
    if (!ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove)) return -1;

    int picked = -1;
    ImGui::PushStyleVar(ImGuiStyleVar_SelectableTextAlign, {0, 0.5f});
    for (int i = 0; i < (int)count; i++) {
        ImGui::PushID(i);
        if (ImGui::Selectable(items[i], i == current, 0, {0, 24})) picked = i;
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndPopup();
    return picked;
}

bool gait_gui_close_drop_down(void)
{
    bool open = GImGui->OpenPopupStack.Size > 0;
    if (open) ImGui::ClosePopupToLevel(0, false);
    return open;
}

/* Beside a narrow window rather than over it, where it would hide the next row. */
void gait_gui_tip(const char *text)
{
    const ImGuiWindow *owner = ImGui::GetCurrentWindow()->RootWindow;
    if (owner->Pos.x > owner->Size.x) {
        ImVec2 at = {owner->Pos.x - 8, ImGui::GetItemRectMin().y};
        bool low = at.y > ImGui::GetIO().DisplaySize.y / 2;
        if (low) at.y = ImGui::GetItemRectMax().y;
        ImGui::SetNextWindowPos(at, ImGuiCond_Always, {1, low ? 1.0f : 0.0f});
    }
    ImGui::BeginTooltip();
    ImGui::PushFont(gui.fonts[GAIT_FONT_SMALL]);
    ImGui::PushTextWrapPos(320);
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
}

void gait_gui_fill(gait_rect rect, float rounding, gait_rgba color)
{
    gui.canvas->AddRectFilled(top_left(rect), bottom_right(rect), packed(color), rounding);
}

void gait_gui_outline(gait_rect rect, float rounding, gait_rgba color)
{
    gui.canvas->AddRect(top_left(rect), bottom_right(rect), packed(color), rounding);
}

void gait_gui_disc(gait_gui_point center, float radius, gait_rgba color)
{
    gui.canvas->AddCircleFilled(vec(center), radius, packed(color), 20);
}

void gait_gui_triangle(gait_gui_point a, gait_gui_point b, gait_gui_point c, gait_rgba color)
{
    gui.canvas->AddTriangleFilled(vec(a), vec(b), vec(c), packed(color));
}

void gait_gui_path(const gait_gui_point *points, size_t count, float width, gait_rgba color)
{
    for (size_t i = 0; i < count; i++) gui.canvas->PathLineTo(vec(points[i]));
    gui.canvas->PathStroke(packed(color), 0, width);
}

void gait_gui_text(gait_rect rect, gait_text_style font, gait_rgba color, bool wrap,
                   const char *text)
{
    if (rect.width <= 0) return;
    ImVec4 clip = {rect.x - 1, -FLT_MAX, rect.x + rect.width + 1, FLT_MAX};
    gui.canvas->AddText(gui.fonts[font], gui.descs[font].size, top_left(rect), packed(color), text,
                        nullptr, wrap ? rect.width : 0, &clip);
}

gait_gui_point gait_gui_measure(gait_text_style font, float wrap_width, const char *text)
{
    ImVec2 size = gui.fonts[font]->CalcTextSizeA(gui.descs[font].size, FLT_MAX, wrap_width, text);
    return {size.x, size.y};
}
