/* The actions of the style and the camera in play, and which of them those really use. */
#ifndef GAIT_GAME_ACTIONS_H
#define GAIT_GAME_ACTIONS_H

#include "game/desc.h"
#include "sim/scripts/input.h"

typedef struct {
    const char *name;
    const char *key; /* the script's choice, such as "e"; NULL for a built-in action's default */
    int number;
    gait_role owner; /* of the key */
} gait_action;

/* The built-in actions, then the style's and the camera's own by name. Returns how many. */
size_t gait_game_actions(const gait_game *game, gait_action actions[GAIT_MAX_ACTIONS]);

/* Those that their code or a module's asks `input` about. Most are found in the text, so they count
 * before that code has run. One whose name is worked out counts from when it is first asked. */
gait_actions gait_game_actions_used(gait_game *game);

/* What was last found in the text. All zero is empty. */
typedef struct {
    uint64_t sources; /* a hash of them */
    gait_actions actions;
} gait_named_actions;

#endif
