/* Turns the stretch and the pins into lines for the scene: the stretch in the colours of its
 * moves, each pin in its own with its name, and the paths of their cameras. */
#ifndef GAIT_APP_WORKBENCH_TRAILS_TRAIL_VIEW_H
#define GAIT_APP_WORKBENCH_TRAILS_TRAIL_VIEW_H

#include "render/draw/wire_shapes.h"
#include "ui/timeline/trail_list.h"

/* Each has a path and a camera's path, and the latest also the lines of sight of its camera. */
enum { GAIT_MOST_TRAILS = 2 * (GAIT_MAX_PINS + 2) + 1 };

typedef GAIT_ARRAY(gait_trail_point) gait_trail_points;

/* All zero is empty. */
typedef struct {
    gait_draw_trail trails[GAIT_MOST_TRAILS];
    size_t count;
    gait_trail_points points[GAIT_MOST_TRAILS];
    GAIT_ARRAY(gait_srgba) colors;
    /* For the free camera: the latest trail, with all the others spliced in after its start. */
    gait_draw_trail whole;
    gait_trail_points whole_points;
} gait_trail_view;

/* `tick` is the one on show. The trails last as long as the pins stay as they are. */
void gait_trail_view_build(gait_trail_view *view, const gait_trail_set *set,
                           gait_span_colors *colors, uint64_t tick);

void gait_trail_view_free(gait_trail_view *view);

#endif
