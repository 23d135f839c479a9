#include "cli/common/cli.h"

extern const gait_command gait_play_command;
extern const gait_command gait_run_command;
extern const gait_command gait_list_command;
extern const gait_command gait_check_command;
extern const gait_command gait_replay_command;
extern const gait_command gait_new_command;
extern const gait_command gait_measure_command;

const gait_command *const gait_commands[] = {
    &gait_play_command,    &gait_run_command,    &gait_list_command, &gait_check_command,
    &gait_measure_command, &gait_replay_command, &gait_new_command,  NULL,
};
