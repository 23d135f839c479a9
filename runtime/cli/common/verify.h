/* Playing a recording with no window, to see whether it goes as it did. */
#ifndef GAIT_CLI_COMMON_VERIFY_H
#define GAIT_CLI_COMMON_VERIFY_H

#include "game/replay/replay.h"

/* Prints what it finds, and returns the exit status. */
int gait_cli_verify(const gait_replay_desc *desc);

#endif
