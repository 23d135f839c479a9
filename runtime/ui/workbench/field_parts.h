/* What the editors of all types of parameter share. */
#ifndef GAIT_UI_WORKBENCH_FIELD_PARTS_H
#define GAIT_UI_WORKBENCH_FIELD_PARTS_H

#include "sim/params/param.h"
#include "ui/toolkit/widgets.h"

/* The values that a slider, or one side of a plot, runs over. */
typedef struct {
    double low, high;
} gait_axis;

/* The key that was last touched, in whichever curve. */
typedef struct {
    char curve[GAIT_PARAM_TEXT_SIZE]; /* empty if there is none */
    size_t index;
    bool held;
    gait_curve_key start;  /* of the drag */
    gait_curve_key wanted; /* before rounding */
    gait_axis x, y;        /* as they were at the start */
    bool left_x, left_y;   /* it has been pulled far enough that way to mean it */
} gait_chosen_key;

/* What the rows of one list share. All zero is idle. */
typedef struct {
    char typing[128]; /* the id of the value that is being typed */
    char text[GAIT_PARAM_TEXT_SIZE];
    double dragged; /* a held slider's value, before rounding */
    bool moved;
    gait_chosen_key key;
} gait_field_state;

typedef enum {
    GAIT_FIELD_UNCHANGED,
    GAIT_FIELD_CHANGED,
    GAIT_FIELD_DRAGGED_ON, /* changed again in the same drag, so one undo covers both */
    GAIT_FIELD_REFUSED,    /* what was typed will not do; `error` says why */
} gait_field_result;

/* The result for a change during a drag. Clear `moved` when the drag starts. */
gait_field_result gait_field_dragged(gait_field_state *state);

/* True if it has both a min and a max, and they differ. */
bool gait_field_is_bounded(const gait_param *param);

gait_rgba gait_field_tint(const gait_param *param);
void gait_field_draw_name(gait_rect rect, const gait_param *param);

/* Cuts the room for it off the right of `rect`. */
void gait_field_draw_unit(gait_rect *rect, const gait_param *param);

/* The script's tip, and then the name, the range and `usage`. */
void gait_field_show_tip(const gait_param *param, const char *usage);

/* Dragging gives numbers that a person would have typed, because they end up in the script. The
 * first gives 1, 2 or 5 times a power of ten, and no more than `most`. */
double gait_round_step(double most);
double gait_round_to_step(double value, double origin, double step);

/* To the parameter's own step, or else to one of no more than `most`, and into its range. */
double gait_field_round(const gait_param *param, double value, double most);

bool gait_field_is_typing(const gait_field_state *state, const char *id);

/* A text box that `start` opens on `shown`. True once it closes on another text, in `state`. */
bool gait_field_type(gait_field_state *state, const char *id, gait_rect box, const char *shown,
                     bool start);

/* Reads what was typed, which may end in the parameter's unit. */
gait_field_result gait_field_read_number(const gait_field_state *state, const gait_param *param,
                                         double *number, gait_error *error);

#endif
