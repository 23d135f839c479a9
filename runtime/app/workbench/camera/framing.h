/* Keeps the character out from under the interface, by sliding the picture and widening it. The
 * camera neither moves nor turns, so play is not affected. */
#ifndef GAIT_APP_WORKBENCH_CAMERA_FRAMING_H
#define GAIT_APP_WORKBENCH_CAMERA_FRAMING_H

#include "render/draw/draw_list.h"
#include "view/figure.h"

/* A part of the picture, which runs from -1 to 1 rightward and upward. */
typedef struct {
    double left, right, bottom, top;
} gait_picture_box;

/* What must be seen. All zero is nothing. */
typedef struct {
    struct {
        gait_vec3 center;
        double radius;
    } balls[3];
    size_t count;
} gait_subject;

void gait_subject_add_ball(gait_subject *subject, gait_vec3 center, double radius);
void gait_subject_add_figure(gait_subject *subject, const gait_figure *figure);

/* False, and an empty box, if none of it is ahead of the camera. `aspect` is width over height. */
bool gait_subject_box(const gait_subject *subject, const gait_draw_camera *camera, double aspect,
                      gait_picture_box *box);

/* All zero leaves the picture alone. */
typedef struct {
    /* The interface sets these as it is drawn. */
    bool crowded;              /* it has tools or an error on show; otherwise nothing is moved */
    gait_picture_box viewport; /* between the panels */
    gait_picture_box clear;    /* that, less any messages */

    double shift_x, shift_y, widening;
    gait_picture_box shown; /* where the subject was put; empty if there was none */
} gait_framing;

/* Changes `camera` by as little as brings the subject into the clear, and eases to that. */
void gait_framing_apply(gait_framing *framing, const gait_subject *subject, double aspect,
                        double dt, gait_draw_camera *camera);

#endif
