/* A kept test: where it starts, its inputs and its outcome. It holds nothing of a style's own
 * state, so it can be put to any later version of that style. docs/modder/automation.md
 * describes its file. */
#ifndef GAIT_SEARCH_KEPT_TEST_H
#define GAIT_SEARCH_KEPT_TEST_H

#include "base/memory/pool.h"
#include "base/text/path.h"
#include "base/text/text.h"
#include "search/kept/outcome.h"
#include "sim/scripts/actions.h"

enum {
    GAIT_KEPT_VERSION = 1,
    GAIT_KEPT_MAX_KEYS = 50000,
    GAIT_KEPT_MAX_SECONDS = 120,
    GAIT_KEPT_MAX_RUN_UP = 10,
    GAIT_KEPT_MAX_LEVEL_TIME = 3600,
};

/* The test's actions follow these, in their order. */
enum { GAIT_KEY_MOVE_X, GAIT_KEY_MOVE_Y, GAIT_KEY_YAW, GAIT_KEY_PITCH, GAIT_KEY_FIRST_ACTION };

extern const char *const gait_kept_axes[GAIT_KEY_FIRST_ACTION];

/* One input takes a value. Yaw and pitch get there evenly from their last, and the rest at once. */
typedef struct {
    double time, value; /* an action is 0 or 1 */
    int channel;
    int row; /* of `inputs` in the file, from 1 */
} gait_kept_key;

typedef struct {
    gait_vec3 position;
    const char *on; /* a collider in whose frame `position` is, or NULL */
    gait_vec3 up, velocity;
    double yaw, facing; /* of the view, and of the figure */
    double time;        /* for which the level has run */
    double run_up;      /* seconds of the first input, on the spot */
    bool in_air;
} gait_kept_start;

typedef struct {
    gait_path path;
    const char *style, *level, *level_source, *level_up, *level_layer; /* NULL if not given */
    double level_scale, rate;                                          /* 0 if not given */
    gait_kept_start start;
    gait_action_names actions;
    GAIT_ARRAY(gait_kept_key) keys; /* by channel, and then by time */
    double seconds;
    gait_outcome outcome;
    const char *ground; /* the name of what a `lands_at` is on, for a comment; or NULL */
    bool impossible;
    bool limits_falls;
    int falls; /* to lower ground on the way; one more is a miss */

    gait_text source; /* its file's, to find a fault's line in */
    gait_pool pool;
} gait_kept_test;

void gait_kept_test_free(gait_kept_test *test); /* accepts all zero */

/* A copy that lives as long as the test. Accepts NULL. */
const char *gait_kept_string(gait_kept_test *test, const char *string);

const char *gait_kept_channel_name(const gait_kept_test *test, int channel);

static inline bool gait_key_is_angle(const gait_kept_key *key)
{
    return key->channel == GAIT_KEY_YAW || key->channel == GAIT_KEY_PITCH;
}

/* True if an action goes down at this key. */
bool gait_kept_is_press(const gait_kept_test *test, size_t key);

/* Puts "file:line: " before the error's message, and makes it the file's fault. The line is that of
 * `field`, or with a `row` that of the row in it. Returns false. */
bool gait_kept_blame(const gait_kept_test *test, const char *field, int row, gait_error *error);

/* The same if the error is in the test's `level_source`, which has no file of its own. */
void gait_kept_blame_level_source(const gait_kept_test *test, gait_error *error);

/* How far a character's frame is turned about its `up`, from the frame that the shortest swing to
 * that `up` gives. A test's yaws are in the second, which owes nothing to the way there. */
double gait_twist_of(gait_quat basis);

#endif
