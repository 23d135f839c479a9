#include "ui/timeline/state_list.h"

#include "ui/toolkit/widgets.h"
#include <stdio.h>

static const float ROW_HEIGHT = 19, INDENT = 12;

/* Larger or deeper tables start folded. */
enum { OPEN_ENTRIES = 10, OPEN_DEPTH = 2 };

static uint64_t *find_toggled(gait_state_list *list, uint64_t id)
{
    for (size_t i = 0; i < GAIT_COUNT(list->toggled); i++) {
        if (list->toggled[i] == id) return &list->toggled[i];
    }
    return NULL;
}

static void toggle(gait_state_list *list, uint64_t id)
{
    uint64_t *known = find_toggled(list, id);
    if (known) *known = 0;
    if (!known) list->toggled[list->next++ % GAIT_COUNT(list->toggled)] = id;
}

static bool has_children(const gait_state_row *row)
{
    return row->now && (row->now->child_count > 0 || row->now->incomplete);
}

static bool is_open(gait_state_list *list, const gait_state_row *row)
{
    if (!has_children(row)) return false;
    bool usually =
        row->now->child_count <= OPEN_ENTRIES && !row->now->incomplete && row->depth < OPEN_DEPTH;
    return usually != (find_toggled(list, row->id) != NULL);
}

static void draw_fold_mark(gait_gui_point at, bool open, gait_rgba color)
{
    gait_gui_point corner = {at.x - (open ? 4.0f : 2.0f), at.y - (open ? 2.0f : 4.0f)};
    gait_gui_point right = {at.x + 4, open ? corner.y : at.y};
    gait_gui_triangle(corner, right, (gait_gui_point){open ? at.x : corner.x, at.y + 4}, color);
}

static void show_tip(const gait_state_row *row, const char *key, const char *text)
{
    char tip[sizeof row->now->key + 2 * sizeof row->now->text + 64];
    int size = snprintf(tip, sizeof tip, "%s = %s", key, text);
    if (row->changed && !(has_children(row) && row->before)) {
        snprintf(tip + size, sizeof tip - (size_t)size, "\nThe tick before: %s",
                 row->before ? row->before->text : "nil");
    }
    gait_gui_tip(tip);
}

static void draw_row(gait_state_list *list, const gait_state_row *row, bool open, gait_rect rect)
{
    const gait_state_node *node = row->now ? row->now : row->before;
    const char *text = row->now ? row->now->text : "nil";
    char id[24];
    snprintf(id, sizeof id, "%x %x", (unsigned)(row->id >> 32), (unsigned)row->id);
    gait_interaction touch = gait_gui_touch(id, rect);
    if (touch.clicked && has_children(row)) toggle(list, row->id);
    if (touch.lingered) show_tip(row, node->key, text);

    /* An open table leaves the mark to what changed within it. */
    bool marked = row->changed && !open;
    if (marked) gait_gui_fill(gait_inset(rect, 0, 1), 4, gait_faded(GAIT_COLOR_ACCENT, 0.16f));
    if (touch.hovered) gait_gui_fill(gait_inset(rect, 0, 1), 4, GAIT_COLOR_WELL);
    gait_cut_left(&rect, fminf((float)row->depth * INDENT, rect.width / 3));
    gait_rect mark = gait_cut_left(&rect, 15);
    if (has_children(row)) draw_fold_mark(gait_middle(mark), open, GAIT_COLOR_FAINT);
    gait_cut_right(&rect, 5);

    float key_width = fminf(gait_gui_measure(GAIT_FONT_SMALL, 0, node->key).x, rect.width / 2);
    gait_rect value = rect;
    gait_cut_left(&value, key_width + 8);
    gait_rgba ink = node->type == LUA_TTABLE ? GAIT_COLOR_FAINT : GAIT_COLOR_TEXT;
    float used =
        fminf(value.width, gait_ui_label_right(value, GAIT_FONT_SMALL,
                                               marked ? GAIT_COLOR_ACCENT : ink, "%s", text));
    gait_cut_right(&rect, used + 6);
    gait_cut_left(&rect,
                  8 + gait_ui_label(rect, GAIT_FONT_SMALL,
                                    marked ? GAIT_COLOR_TEXT : GAIT_COLOR_MUTED, "%s", node->key));
    if (!marked || has_children(row)) return;
    char was[sizeof node->text + 8];
    snprintf(was, sizeof was, "%s →", row->before ? row->before->text : "nil");
    if (gait_gui_measure(GAIT_FONT_SMALL, 0, was).x <= rect.width)
        gait_ui_label_right(rect, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%s", was);
}

static void note_cut(int depth)
{
    gait_rect row = gait_gui_row(ROW_HEIGHT);
    gait_cut_left(&row, fminf((float)depth * INDENT, row.width / 3) + 15);
    gait_ui_label(row, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "Too large to show whole");
}

void gait_state_list_draw(gait_state_list *list, const gait_inspector *inspector, gait_rect rect)
{
    gait_gui_begin_list("state", rect);
    if (inspector->rows.count == 0)
        gait_ui_paragraph(GAIT_COLOR_MUTED, "The style keeps nothing in player.state.");
    if (inspector->now.root.incomplete) note_cut(0);
    int deepest = 0; /* rows deeper than this are within a folded table */
    for (size_t i = 0; i < inspector->rows.count; i++) {
        const gait_state_row *row = &inspector->rows.items[i];
        if (row->depth > deepest) continue;
        bool open = is_open(list, row);
        deepest = row->depth + open;
        gait_rect place = gait_gui_row(ROW_HEIGHT);
        if (place.y + place.height > rect.y && place.y < rect.y + rect.height)
            draw_row(list, row, open, place);
        if (open && row->now->incomplete) note_cut(deepest);
    }
    gait_gui_end_list();
}
