/* Turning the input of every tick into the few keys that a person can read. */
#ifndef GAIT_SEARCH_KEPT_KEEPING_KEYS_H
#define GAIT_SEARCH_KEPT_KEEPING_KEYS_H

#include "search/kept/keeping/played.h"
#include "search/kept/test.h"

/* From 0, which keeps every small movement of the mouse, to the roughest. */
enum { GAIT_KEY_ROUGHNESSES = 5 };

/* Gives the test the inputs that led from one moment to another, and its start's `yaw` and
 * `facing`. `actions` are those to keep. False if there is no memory. */
bool gait_keys_from_play(gait_kept_test *test, const gait_played *played, size_t from, size_t to,
                         gait_actions actions, int roughness);

#endif
