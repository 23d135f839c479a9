#include "search/explore/play/steering.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"

static const double LANDING_TIME = 3.0, TRY_TIME = 1.0;

/* How much better a less usual way of steering must do. */
static const double MARGIN = 1.25;

double gait_heading_of(const gait_tracker *tracker, gait_vec3 direction)
{
    gait_quat basis = gait_trial_walker(tracker->trial)->state->basis;
    gait_vec3 local = gait_quat_rotate(gait_quat_inverse(basis), direction);
    return gait_degrees(gait_atan2(-local.x, -local.z));
}

gait_vec3 gait_heading_direction(const gait_tracker *tracker, double heading)
{
    double sine, cosine;
    gait_sin_cos_degrees(heading, &sine, &cosine);
    return gait_quat_rotate(gait_trial_walker(tracker->trial)->state->basis,
                            v3(-sine, 0.0, -cosine));
}

gait_input gait_steer(const gait_tracker *tracker, gait_steering steering, double heading, int keys)
{
    static const double RIGHT[] = {0, -1, -1, -1, 0, 1, 1, 1};
    if (steering == GAIT_STEER_BY_VIEW) {
        unsigned eighth = (unsigned)keys % 8;
        return (gait_input){.move_x = RIGHT[eighth],
                            .move_y = RIGHT[(eighth + 6) % 8],
                            .yaw = heading - 45.0 * keys};
    }
    if (steering == GAIT_STEER_BY_STICK) {
        double sine, cosine;
        gait_sin_cos_degrees(heading, &sine, &cosine);
        double longer = gait_max(fabs(sine), fabs(cosine));
        return (gait_input){.move_x = -sine / longer, .move_y = cosine / longer};
    }
    double left = remainder(heading - gait_trial_walker(tracker->trial)->yaw, 360.0);
    return (gait_input){.move_x = gait_clamp(-left / 15.0, -1.0, 1.0),
                        .move_y = fabs(left) < 60.0 ? 1.0 : 0.3};
}

/* Returns how far it went that way. `pace` is raised to its top speed on the ground. */
static double try_heading(gait_tracker *tracker, gait_steering steering, double heading,
                          gait_actions down, double *pace)
{
    gait_vec3 way = gait_heading_direction(tracker, heading);
    double gone = 0.0;
    for (uint32_t i = gait_tracker_ticks(tracker, TRY_TIME); i > 0; i--) {
        gait_input input = gait_steer(tracker, steering, heading, 0);
        input.down = down;
        if (gait_tracker_tick(tracker, gait_route_step_of(input)) != GAIT_TICK_PLAYED) break;
        gone += v3_dot(tracker->now.velocity, way) / tracker->rate;
        if (tracker->now.standing) *pace = gait_max(*pace, v3_length(tracker->now.velocity));
    }
    return gone;
}

typedef struct {
    gait_tracker *tracker;
    gait_handling *handling;
    gait_sim_snapshot landed;
    gait_tracking track;
} test_drive;

static double try_steering(test_drive *drive, gait_steering steering, gait_actions down,
                           double *pace)
{
    gait_tracker *tracker = drive->tracker;
    double gone = 0.0;
    for (int quarter = 0; quarter < 4; quarter++) {
        gait_sim_restore(tracker->trial->run.sim, &drive->landed);
        tracker->now = drive->track;
        gone += try_heading(tracker, steering, 90.0 * quarter, down, pace);
        drive->handling->asked |= gait_run_player(&tracker->trial->run)->input->asked;
    }
    return gone;
}

void gait_handling_find(gait_handling *handling, gait_tracker *tracker)
{
    gait_tracker_restart(tracker);
    gait_actions all = gait_run_player(&tracker->trial->run)->style->actions &
                       ~gait_action_bit(GAIT_ACTION_FREE_CURSOR);
    *handling = (gait_handling){.actions = all, .asked = all & ~GAIT_BUILTIN_ACTION_BITS};
    test_drive drive = {.tracker = tracker, .handling = handling};
    for (uint32_t i = gait_tracker_ticks(tracker, LANDING_TIME); i > 0 && !tracker->now.place;
         i--) {
        if (gait_tracker_tick(tracker, tracker->now.step) == GAIT_TICK_PLAYED) continue;
        gait_tracker_restart(tracker);
        break;
    }
    drive.track = tracker->now;
    if (!gait_sim_save(tracker->trial->run.sim, &drive.landed)) return;

    double best = 0.0;
    for (gait_steering steering = 0; steering < GAIT_STEERINGS; steering++) {
        double pace = 0.0, gone = try_steering(&drive, steering, 0, &pace);
        if (gone <= best * MARGIN + 0.01) continue;
        best = gone;
        handling->steering = steering;
        handling->top_speeds[0] = pace;
    }
    try_steering(&drive, handling->steering, gait_action_bit(GAIT_ACTION_RUN),
                 &handling->top_speeds[1]);
    handling->asked &= all;
    gait_sim_snapshot_free(&drive.landed);
}
