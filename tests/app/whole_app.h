/* The whole app, offscreen, in frames of a sixtieth of a second: keys in, pixels and messages out.
 */
#ifndef GAIT_TESTS_APP_WHOLE_APP_H
#define GAIT_TESTS_APP_WHOLE_APP_H

#include "app/frame.h"
#include "game/game.h"
#include "render/gpu/picture.h"
#include "support/environment.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { WIDTH = 1000, HEIGHT = 560, MANY_FRAMES = 100000 };

static gait_app *app;
static gait_app_options options;
static gait_path style;
static gait_picture picture;
static gait_text reported;

static inline void hear(const char *line)
{
    gait_text_add(&reported, line, strlen(line));
}

static inline int times_reported(const char *piece)
{
    int count = 0;
    for (const char *at = reported.bytes; at && (at = strstr(at, piece)); at++) count++;
    return count;
}

static inline void start_sized(const char *source, int width, int height)
{
    style = scratch_text("style.lua", source);
    options = (gait_app_options){.game = {.style = style.text, .level = "flat"},
                                 .frames = MANY_FRAMES,
                                 .width = width,
                                 .height = height,
                                 .report = hear};
    set_variable("GAIT_NO_DISPLAY", "1");
    set_variable("XDG_CONFIG_HOME", scratch_path("none").text);
    gait_error error;
    app = gait_app_open(&options, &error);
    if (!app) fail_msg("%s", error.message);
}

static inline void start(const char *source)
{
    start_sized(source, WIDTH, HEIGHT);
}

static inline int stop(__attribute__((unused)) void **state)
{
    gait_picture_free(&picture);
    gait_app_close(app);
    gait_text_free(&reported);
    scratch_remove();
    return 0;
}

/* Returns the tick on show afterwards. */
static inline uint64_t play(int frames)
{
    for (int i = 0; i < frames; i++) gait_app_frame(app, 1.0 / 60);
    return gait_game_ticks(app->session.game);
}

/* The next frame takes it. */
static inline void tap(gait_button key)
{
    gait_event_queue_add(&app->events, (gait_device_event){.kind = GAIT_DEVICE_PRESS, .code = key});
    gait_event_queue_add(&app->events,
                         (gait_device_event){.kind = GAIT_DEVICE_RELEASE, .code = key});
}

/* Offscreen, only the last frame is drawn. */
static inline void draw(void)
{
    app->last_frame = app->frame + 1;
    play(1);
    app->last_frame = MANY_FRAMES;
    gait_picture_free(&picture);
    assert_true(gait_picture_read(&picture, WIDTH, HEIGHT, NULL));
}

static inline bool has_color(int x, int y, gait_rgba color)
{
    const uint8_t *at = &picture.rgb[(y * WIDTH + x) * 3];
    return (gait_rgba)(at[0] << 16 | at[1] << 8 | at[2]) == color >> 8;
}

#endif
