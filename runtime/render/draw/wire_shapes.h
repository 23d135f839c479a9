/* Shapes and paths made of lines, added to a draw list. */
#ifndef GAIT_RENDER_DRAW_WIRE_SHAPES_H
#define GAIT_RENDER_DRAW_WIRE_SHAPES_H

#include "render/draw/draw_list.h"

/* How their lines are drawn. */
typedef struct {
    gait_srgba color;
    float width;
    bool xray;
} gait_pen;

void gait_draw_line_between(gait_draw_list *draw_list, gait_vec3 from, gait_vec3 to, gait_pen pen);
void gait_draw_arrow(gait_draw_list *draw_list, gait_vec3 from, gait_vec3 vector, gait_pen pen);
void gait_draw_circle(gait_draw_list *draw_list, gait_vec3 center, gait_vec3 normal, double radius,
                      gait_pen pen);
void gait_draw_wire_sphere(gait_draw_list *draw_list, gait_vec3 center, double radius,
                           gait_pen pen);
void gait_draw_wire_capsule(gait_draw_list *draw_list, gait_vec3 a, gait_vec3 b, double radius,
                            gait_pen pen);
void gait_draw_wire_box(gait_draw_list *draw_list, gait_vec3 center, gait_vec3 half_extents,
                        gait_quat rotation, gait_pen pen);

/* Where the feet were after one tick. */
typedef struct {
    gait_vec3 position;
    bool grounded;
    bool teleported; /* it did not travel here from the point before */
} gait_trail_point;

typedef struct {
    const gait_trail_point *points;
    size_t count;
    gait_srgba color;
    const gait_srgba *colors; /* in place of that, one for the way to each point; may be NULL */
    float weight;             /* times the usual width; 0 is 1 */
    gait_srgba outline;       /* none if its alpha is 0 */
    const char *name;         /* written at its last landing, or else its end; may be NULL */
} gait_draw_trail;

/* Draws the path, with an arrow at each take-off and a ring at each landing. */
void gait_draw_list_add_trail(gait_draw_list *draw_list, const gait_draw_trail *trail);

#endif
