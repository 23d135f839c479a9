/* Putting a fixture at a test's start, and playing the test's inputs there. */
#ifndef GAIT_SEARCH_KEPT_JUDGING_PLAYBACK_H
#define GAIT_SEARCH_KEPT_JUDGING_PLAYBACK_H

#include "search/kept/judging/fixture.h"

/* Works out the test's start. The test must last until the next call. */
bool gait_fixture_set(gait_fixture *fixture, const gait_kept_test *test, gait_error *error);

/* Puts the player at the start, with the inputs of this timing to come. */
bool gait_fixture_begin(gait_fixture *fixture, const gait_timing *timing, gait_error *error);

/* Plays the next of those, or once they have run out the last again. */
bool gait_fixture_step(gait_fixture *fixture, gait_error *error);

const gait_walker *gait_fixture_player(const gait_fixture *fixture);

/* True if the player starts at rest, and may as well stand there a little longer. */
bool gait_fixture_may_stand(const gait_fixture *fixture);

#endif
