#include "ui/workbench/param_list.h"

#include "base/math/hash.h"
#include "base/text/scan.h"
#include "game/game.h"
#include <stdio.h>
#include <string.h>

/* A short list needs no search. A long one starts as its headings, with only the first open. */
enum { FEWEST_SEARCHED = 6, MOST_UNFOLDED = 24 };

static const float HEADING_HEIGHT = 29;

typedef struct {
    gait_param_list_view *view;
    gait_tuner *tuner;
    gait_role role;
    const gait_param *params;
    size_t count;
    bool shown[GAIT_MAX_PARAMS]; /* by the search */

    /* A change is made after the list is drawn, because it ends the life of `params`. */
    const char *changed;
    gait_param_value value;
    bool continues;
} listing;

/* Parameters that follow each other under one heading, which may be empty. */
typedef struct {
    size_t first, end;
} group;

static group group_at(const listing *list, size_t first)
{
    size_t end = first;
    while (end < list->count && strcmp(list->params[end].heading, list->params[first].heading) == 0)
        end++;
    return (group){first, end};
}

/* ---- Folds ---- */

static uint64_t heading_of(const listing *list, group under)
{
    return gait_hash_string(gait_hash_integer(GAIT_HASH_START, (uint64_t)list->role),
                            list->params[under.first].heading);
}

static gait_fold *find_fold(gait_param_list_view *view, uint64_t heading)
{
    for (size_t i = 0; i < view->folds_made && i < GAIT_COUNT(view->folds); i++) {
        if (view->folds[i].heading == heading) return &view->folds[i];
    }
    return NULL;
}

static void set_folded(const listing *list, group under, bool folded)
{
    gait_param_list_view *view = list->view;
    gait_fold *fold = find_fold(view, heading_of(list, under));
    if (!fold) fold = &view->folds[view->folds_made++ % GAIT_COUNT(view->folds)];
    *fold = (gait_fold){heading_of(list, under), folded};
}

static bool has_heading(const listing *list, group under)
{
    return *list->params[under.first].heading != '\0';
}

/* The first sight of a heading settles it, so that adding a parameter folds nothing away. */
static bool is_folded(const listing *list, group under)
{
    if (!has_heading(list, under)) return false;
    const gait_fold *fold = find_fold(list->view, heading_of(list, under));
    if (fold) return fold->folded;
    bool folded = list->count > MOST_UNFOLDED && under.first > 0;
    set_folded(list, under, folded);
    return folded;
}

static void draw_fold_all(const listing *list, gait_rect rect)
{
    bool any = false, any_open = false;
    for (group under = group_at(list, 0); under.first < list->count;
         under = group_at(list, under.end)) {
        any |= has_heading(list, under);
        any_open |= has_heading(list, under) && !is_folded(list, under);
    }
    if (!gait_ui_icon_button(rect, any_open ? GAIT_ICON_FOLD : GAIT_ICON_UNFOLD,
                             any ? GAIT_BUTTON_STYLE_PLAIN : GAIT_BUTTON_STYLE_DISABLED,
                             any_open ? "Fold every heading" : "Open every heading"))
        return;
    for (group under = group_at(list, 0); under.first < list->count;
         under = group_at(list, under.end))
        set_folded(list, under, any_open);
}

/* ---- The search ---- */

static bool has_word(const char *text, const char *word, size_t size)
{
    for (; *text; text++) {
        size_t same = 0;
        while (same < size && gait_lower(text[same]) == gait_lower(word[same])) same++;
        if (same == size) return true;
    }
    return false;
}

static bool matches(const gait_param *param, const char *search, bool in_tip)
{
    static const char GAPS[] = " _";
    for (const char *word = search; *(word += strspn(word, GAPS)); word += strcspn(word, GAPS)) {
        size_t size = strcspn(word, GAPS);
        if (!has_word(param->name, word, size) && !has_word(param->heading, word, size) &&
            !(in_tip && has_word(param->tip, word, size)))
            return false;
    }
    return true;
}

static size_t find_matches(listing *list, bool in_tips)
{
    size_t found = 0;
    for (size_t i = 0; i < list->count; i++) {
        list->shown[i] = matches(&list->params[i], list->view->search, in_tips);
        found += list->shown[i];
    }
    return found;
}

static void draw_search_box(const listing *list, gait_rect box)
{
    gait_param_list_view *view = list->view;
    bool start = view->wants_search;
    if (!view->searching && !start) {
        gait_interaction touch = gait_gui_touch("search box", box);
        gait_gui_fill(box, 4, touch.hovered ? GAIT_COLOR_POPUP : GAIT_COLOR_INK);
        gait_rect inside = box;
        gait_ui_icon(gait_cut_left(&inside, 28), GAIT_ICON_SEARCH, GAIT_COLOR_MUTED);
        if (*view->search) {
            gait_ui_label(inside, GAIT_FONT_BODY, GAIT_COLOR_TEXT, "%s", view->search);
        } else {
            gait_ui_label(inside, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "Search %zu parameters",
                          list->count);
        }
        start = touch.clicked;
        if (!start) return;
    }
    gait_text_entry entry =
        gait_gui_text_field("search", box, view->search, sizeof view->search, start);
    gait_gui_outline(box, 4, GAIT_COLOR_ACCENT);
    view->wants_search = false;
    view->searching = entry == GAIT_ENTRY_OPEN;
    if (entry == GAIT_ENTRY_DROPPED) view->search[0] = '\0';
}

static void draw_search_row(const listing *list, gait_rect row)
{
    gait_param_list_view *view = list->view;
    gait_rect button = gait_cut_right(&row, 24);
    gait_cut_right(&row, 3);
    draw_search_box(list, row);
    if (!*view->search) {
        draw_fold_all(list, button);
    } else if (gait_ui_icon_button(button, GAIT_ICON_CLEAR, GAIT_BUTTON_STYLE_PLAIN,
                                   "Show them all again")) {
        view->search[0] = '\0';
    }
}

/* ---- Rows ---- */

/* True when clicked. A folded one says how many it hides, and how many of those have changed. */
static bool draw_heading(const listing *list, group under, bool folded)
{
    char id[32];
    snprintf(id, sizeof id, "heading %zu", under.first);
    gait_rect row = gait_gui_row(HEADING_HEIGHT);
    gait_interaction touch = gait_gui_touch(id, row);
    gait_cut_bottom(&row, 3);
    if (touch.hovered) gait_gui_fill(row, 4, GAIT_COLOR_WELL);
    gait_ui_icon(gait_cut_left(&row, 20), folded ? GAIT_ICON_CLOSED : GAIT_ICON_OPEN,
                 folded ? GAIT_COLOR_MUTED : GAIT_COLOR_ACCENT);

    size_t changes = 0;
    for (size_t i = under.first; i < under.end; i++) changes += list->params[i].differs;
    gait_cut_right(&row, 6);
    if (folded) {
        gait_cut_right(&row, 10 + gait_ui_label_right(row, GAIT_FONT_SMALL, GAIT_COLOR_FAINT, "%zu",
                                                      under.end - under.first));
    }
    if (folded && changes > 0) {
        gait_cut_right(&row, 8 + gait_ui_label_right(row, GAIT_FONT_SMALL, GAIT_COLOR_CHANGED,
                                                     "%zu changed", changes));
    }
    gait_cut_left(&row, 8 + gait_ui_label(row, GAIT_FONT_BOLD, GAIT_COLOR_TEXT, "%s",
                                          list->params[under.first].heading));
    if (row.width > 0) gait_gui_fill(gait_centered(row, row.width, 1), 0, GAIT_COLOR_RULE);
    return touch.clicked;
}

static void draw_param(listing *list, const gait_param *param)
{
    double read_at =
        param->value.type == GAIT_PARAM_CURVE
            ? gait_tuning_reading(gait_game_tuning(list->tuner->game), list->role, param->name)
            : (double)NAN;
    gait_param_value value;
    gait_error error;
    gait_field_result result = gait_ui_field(&list->view->field, param, read_at, &value, &error);
    if (result == GAIT_FIELD_REFUSED) {
        gait_toast_error(list->tuner->toasts, &error);
    } else if (result != GAIT_FIELD_UNCHANGED) {
        list->changed = param->name;
        list->value = value;
        list->continues = result == GAIT_FIELD_DRAGGED_ON;
    }
}

/* A search looks inside folded headings, and leaves them as they were. */
static void draw_group(listing *list, group under)
{
    bool searched = *list->view->search != '\0', any = false;
    for (size_t i = under.first; i < under.end; i++) any |= list->shown[i];
    bool folded = !searched && is_folded(list, under);
    if (any && has_heading(list, under) && draw_heading(list, under, folded) && !searched)
        set_folded(list, under, !folded);
    for (size_t i = under.first; i < under.end && !folded; i++) {
        if (list->shown[i]) draw_param(list, &list->params[i]);
    }
}

void gait_param_list_draw(gait_param_list_view *view, gait_tuner *tuner, gait_role role,
                          gait_rect rect)
{
    listing list = {.view = view, .tuner = tuner, .role = role};
    list.params = gait_tuning_params(gait_game_tuning(tuner->game), role, &list.count);
    if (list.count >= FEWEST_SEARCHED || *view->search || view->searching || view->wants_search) {
        draw_search_row(&list, gait_cut_top(&rect, GAIT_ROW_HEIGHT));
        gait_cut_top(&rect, 4);
    }

    /* Each script has a list of its own, and so its own scroll position. So has the search. */
    gait_gui_begin_list(*view->search ? "?" : gait_game_script(tuner->game, role).path, rect);
    if (list.count == 0) {
        gait_ui_paragraph(GAIT_COLOR_MUTED, "This script has no parameters.\nList some with "
                                            "gait.params, and save.");
    } else if (find_matches(&list, false) == 0 && find_matches(&list, true) == 0) {
        gait_ui_paragraph(GAIT_COLOR_MUTED, "No name, heading or tip in this tab has those words.");
    }
    for (group under = group_at(&list, 0); under.first < list.count;
         under = group_at(&list, under.end))
        draw_group(&list, under);
    gait_gui_end_list();
    if (list.changed) gait_tuner_set(tuner, role, list.changed, list.value, list.continues);
}
