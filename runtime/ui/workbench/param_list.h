/* The panel's list of parameters, with headings that fold and a search. */
#ifndef GAIT_UI_WORKBENCH_PARAM_LIST_H
#define GAIT_UI_WORKBENCH_PARAM_LIST_H

#include "ui/workbench/field.h"
#include "ui/workbench/tuner.h"

/* What the user chose for a heading. It goes by the words, so it outlasts reloads and swaps. */
typedef struct {
    uint64_t heading; /* a hash, with the role */
    bool folded;
} gait_fold;

/* All zero is ready. */
typedef struct {
    gait_field_state field;
    gait_fold folds[2 * GAIT_MAX_PARAMS]; /* a ring */
    size_t folds_made;
    char search[GAIT_PARAM_TEXT_SIZE];
    bool searching;    /* the search box has the keyboard */
    bool wants_search; /* set it to give that the keyboard */
} gait_param_list_view;

/* Draws the role's parameters into part of a window, and gives changes to the tuner. */
void gait_param_list_draw(gait_param_list_view *view, gait_tuner *tuner, gait_role role,
                          gait_rect rect);

#endif
