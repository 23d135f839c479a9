/* Shows a kept test by playing it over and over in a game of its own, which is drawn in place of
 * the person's. So its level and its platforms are as the test has them, and no history is lost. */
#ifndef GAIT_APP_WORKBENCH_KEPT_SHOWING_H
#define GAIT_APP_WORKBENCH_KEPT_SHOWING_H

#include "app/display/loading_screen.h"
#include "app/workbench/kept/lights.h"
#include "render/draw/wire_shapes.h"

/* All zero shows nothing. */
typedef struct {
    gait_path path;           /* of the test; empty if there is none */
    uint64_t answer, sources; /* of its light, when it was taken up */
    gait_kept_test test;
    gait_fixture fixture;
    gait_timing timing;
    GAIT_ARRAY(gait_trail_point) points;
    gait_draw_trail trail;
    gait_path name;
    double ticks; /* since the start of this time round */
    double blend, dt;
} gait_showing;

static inline bool gait_showing_is_on(const gait_showing *showing)
{
    return *showing->path.text != '\0';
}

typedef struct {
    const gait_light *light;
    uint64_t sources; /* see gait_light_sources */
    gait_game *game;  /* whose tuning it takes */
    const char *preset;
    gait_loading_screen *loading;
} gait_showing_desc;

/* Takes up the light's latest verdict. If that is slow it draws frames of its own. On failure it
 * shows nothing. */
bool gait_showing_take(gait_showing *showing, const gait_showing_desc *desc, gait_error *error);

/* Plays on for `dt` seconds, and runs the frame. */
void gait_showing_advance(gait_showing *showing, double dt);

void gait_showing_end(gait_showing *showing);

#endif
