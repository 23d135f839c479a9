#include "ui/toolkit/gui.h"

#include "ui/toolkit/imgui_versions.h"
#include "ui/toolkit/theme.h"
#include <algorithm>
#include <backends/imgui_impl_opengl3.h>
#include <cmath>

extern "C" {
#include "render/gpu/dialect.h"
}

namespace
{

struct {
    gait_font_desc descs[GAIT_FONT_COUNT];
    ImFont *fonts[GAIT_FONT_COUNT];
    float scale;
    ImDrawList *canvas;
    gait_rect window, kept_clear;
    ImVec2 next_row;
    ImVec2 pressed_at;
    bool dragged, holds_background, pointer_is_covered;
    ImGuiID hovered, was_hovered;
    float hovered_time;
    bool typing, escape_down;
    int focus_frames; /* left for a text field to get the keyboard that it asked for */
    bool dropped_down, closes_drop_down;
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
    return {std::max(rect.width, 1.0f), std::max(rect.height, 1.0f)};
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

void follow_pointer(const ImGuiIO &io)
{
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        gui.pressed_at = io.MousePos;
        gui.dragged = false;
    }
    float moved = std::hypot(io.MousePos.x - gui.pressed_at.x, io.MousePos.y - gui.pressed_at.y);
    if (moved > 3) gui.dragged = true;
    gui.was_hovered = gui.hovered;
    gui.hovered = 0;
}

/* ImGui calls every item under the pointer hovered, though only the first takes a click. */
bool take_hover(ImGuiID id)
{
    if (gui.hovered || !ImGui::IsItemHovered()) return false;
    bool stays = id == gui.was_hovered && !ImGui::IsItemActive();
    gui.hovered_time = stays ? gui.hovered_time + ImGui::GetIO().DeltaTime : 0;
    gui.hovered = id;
    return true;
}

gait_interaction pointer_state()
{
    const ImGuiIO &io = ImGui::GetIO();
    gait_interaction touch = {};
    touch.pointer = {io.MousePos.x, io.MousePos.y};
    touch.motion = {io.MouseDelta.x, io.MouseDelta.y};
    touch.dragged = gui.dragged;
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
    gait_imgui_start_keys();
    if (!gait_imgui_start_renderer(gait_gl_shader_version())) {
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
    bool dragging = ImGui::IsAnyItemActive() && io.MouseDown[0];
    float scale = dragging ? gui.scale : input->scale;
    if (scale != gui.scale) gait_imgui_load_fonts(gui.descs, scale, gui.fonts);
    gui.scale = scale;

    io.DisplaySize = {(float)input->width / scale, (float)input->height / scale};
    io.DisplayFramebufferScale = {scale * 1.00001f, scale * 1.00001f}; /* the product is cut */
    io.DeltaTime = std::max(input->dt, 1e-4f);
    io.MousePos = input->has_pointer ? ImVec2(input->pointer.x / scale, input->pointer.y / scale)
                                     : ImVec2(-FLT_MAX, -FLT_MAX);
    for (int i = 0; i < 2; i++) io.MouseDown[i] = input->buttons[i];
    io.MouseWheel = input->scroll;
    for (size_t i = 0; i < input->typed_count; i++) io.AddInputCharacter(input->typed[i]);
    gait_imgui_set_keys(input->keys);
    gui.escape_down = input->keys[GAIT_GUI_KEY_ESCAPE];

    ImGui::NewFrame();
    follow_pointer(io);
    gui.typing = gui.dropped_down = gui.pointer_is_covered = false;
    if (gui.focus_frames > 0) gui.focus_frames--;
    gui.canvas = ImGui::GetBackgroundDrawList();
    return {0, 0, io.DisplaySize.x, io.DisplaySize.y};
}

void gait_gui_end_frame(bool draw)
{
    gui.closes_drop_down = false;
    ImGui::Render();
    if (draw) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool gait_gui_wants_pointer(void)
{
    return ImGui::GetIO().WantCaptureMouse;
}

bool gait_gui_pointer_is_covered(void)
{
    return gui.pointer_is_covered;
}

bool gait_gui_is_typing(void)
{
    return gui.typing;
}

bool gait_gui_awaits_keyboard(void)
{
    return gui.focus_frames > 0;
}

void gait_gui_begin_window(const char *id, gait_rect rect, gait_rgba color)
{
    ImGui::SetNextWindowPos(top_left(rect));
    ImGui::SetNextWindowSize(extent(rect));
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(color));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleColor();
    gui.window = rect;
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
    ImGui::BeginChild("list", extent(rect), {}, ImGuiWindowFlags_NoNav);
    gui.next_row = ImGui::GetCursorScreenPos();
    gui.canvas = ImGui::GetWindowDrawList();
}

gait_rect gait_gui_row(float height)
{
    ImVec2 at = gui.next_row;
    gui.next_row.y += height;
    ImGui::SetCursorScreenPos(at);
    float width = ImGui::GetContentRegionAvail().x - (ImGui::GetScrollMaxY() > 0 ? 4.0f : 0.0f);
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
    touch.hovered = take_hover(ImGui::GetID("touch"));
    ImGui::PopID();
    touch.pressed = ImGui::IsItemActivated();
    touch.held = ImGui::IsItemActive();
    touch.released = ImGui::IsItemDeactivated();
    touch.lingered = touch.hovered && !touch.held && gui.hovered_time > 0.45f;
    touch.right_clicked = touch.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    touch.scroll = touch.hovered ? ImGui::GetIO().MouseWheel : 0;
    return touch;
}

gait_interaction gait_gui_touch_background(void)
{
    const ImGuiIO &io = ImGui::GetIO();
    gait_interaction touch = pointer_state();
    touch.hovered = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    touch.pressed = touch.hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                                      ImGui::IsMouseClicked(ImGuiMouseButton_Right));
    touch.held = gui.holds_background && (io.MouseDown[0] || io.MouseDown[1]);
    touch.released = gui.holds_background && !touch.held;
    const ImVec2 drag = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
    touch.clicked = touch.released && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                    drag.x == 0 && drag.y == 0;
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
        ImGui::SetWindowFocus(); /* 1.90.1 gives the keyboard only within the focused window */
        ImGui::SetKeyboardFocusHere();
        gui.focus_frames = 3;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, (rect.height - ImGui::GetFontSize()) / 2});
    ImGui::InputText("##text", text, size, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    take_hover(ImGui::GetID("##text"));
    ImGui::PopID();
    if (ImGui::IsItemActive()) gui.focus_frames = 0;
    if (ImGui::IsItemActive() || gui.focus_frames > 0) {
        gui.typing = true;
        return GAIT_ENTRY_OPEN;
    }
    return gui.escape_down ? GAIT_ENTRY_DROPPED : GAIT_ENTRY_ACCEPTED;
}

int gait_gui_drop_down(const char *id, gait_rect under, bool open, const char *const *items,
                       size_t count, int current)
{
    if (open) ImGui::OpenPopup(id);
    float height = std::min((float)count, 10.5f) * 24 + 16;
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
    if (gui.closes_drop_down) ImGui::CloseCurrentPopup();
    gui.dropped_down = picked < 0 && !gui.closes_drop_down;
    ImGui::EndPopup();
    return picked;
}

bool gait_gui_close_drop_down(void)
{
    bool open = gui.dropped_down;
    gui.closes_drop_down |= open;
    gui.dropped_down = false;
    return open;
}

void gait_gui_keep_clear(gait_rect rect)
{
    gui.kept_clear = rect;
}

/* Beside a narrow window rather than over it, where it would hide the next row; but over it rather
 * than over what is kept clear. */
void gait_gui_tip(const char *text)
{
    const float wrap = 300;
    if (gui.window.x > gui.window.width) {
        ImVec2 padding = ImGui::GetStyle().WindowPadding;
        gait_gui_point size = gait_gui_measure(GAIT_FONT_SMALL, wrap, text);
        size = {size.x + 2 * padding.x, size.y + 2 * padding.y};
        float top = ImGui::GetItemRectMin().y, bottom = ImGui::GetItemRectMax().y;
        bool low = top > ImGui::GetIO().DisplaySize.y / 2;
        ImVec2 at = {gui.window.x - 8 - size.x, low ? bottom - size.y : top};
        ImVec2 from = top_left(gui.kept_clear), to = bottom_right(gui.kept_clear);
        if (at.x < to.x && at.x + size.x > from.x && at.y < to.y && at.y + size.y > from.y)
            at = {gui.window.x + 5, low ? top - 4 - size.y : bottom + 4};
        ImGui::SetNextWindowPos(at);
    }
    ImGui::BeginTooltip();
    gait_imgui_push_font(gui.fonts[GAIT_FONT_SMALL]);
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + wrap);
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
}

void gait_gui_fill(gait_rect rect, float rounding, gait_rgba color)
{
    gui.canvas->AddRectFilled(top_left(rect), bottom_right(rect), packed(color), rounding);
    gui.pointer_is_covered |= ImGui::IsMouseHoveringRect(top_left(rect), bottom_right(rect), false);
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
