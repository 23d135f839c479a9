#include "app/input/tour.h"

#include "base/memory/memory.h"

typedef struct {
    uint64_t frames;
    double forward;
    double look_x; /* mouse counts in each frame */
    bool run, jump;
} tour_leg;

static const tour_leg LEGS[] = {
    {.frames = 20, .look_x = -10},
    {.frames = 20, .look_x = 10},
    {.frames = 20, .forward = 1},
    {.frames = 20, .forward = 1, .run = true},
    {.frames = 20, .forward = 1, .jump = true},
};

uint64_t gait_tour_frames(void)
{
    uint64_t frames = 0;
    for (size_t i = 0; i < GAIT_COUNT(LEGS); i++) frames += LEGS[i].frames;
    return frames;
}

void gait_tour_play(gait_game *game, uint64_t frame, gait_frame_input *input)
{
    tour_leg leg = {0};
    for (size_t i = 0; i < GAIT_COUNT(LEGS); frame -= LEGS[i++].frames) {
        if (frame >= LEGS[i].frames) continue;
        leg = LEGS[i];
        break;
    }
    gait_input_move(gait_game_input(game), 0.0, leg.forward);
    gait_input_press(gait_game_input(game), GAIT_ACTION_RUN, leg.run);
    gait_input_press(gait_game_input(game), GAIT_ACTION_JUMP, leg.jump);
    input->look_x = leg.look_x;
}
