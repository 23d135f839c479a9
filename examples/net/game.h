/* What the server and its clients share: the world, and what they say to each other. */
#ifndef NET_GAME_H
#define NET_GAME_H

#include "link.h"
#include <gait/host.h>

enum { RATE = 60, MOST_CLIENTS = 8, INPUTS_SENT = 16, HISTORY = 256, STATE_CAPACITY = 2048 };

typedef struct {
    const char *style;
    int clients;
    double seconds, delay, loss;
} settings;

/* The two messages are sent as raw structs, which works only between like machines. A real game
 * would encode them. Only `state` is portable as it is. */

/* A client repeats its latest inputs, so that a lost packet costs nothing. */
typedef struct {
    uint64_t tick; /* of the first; each of the rest is a tick older. 0 asks to join. */
    gait_host_input inputs[INPUTS_SENT];
} client_message;

typedef struct {
    uint64_t last_surprise; /* the last tick with something that this client could not foresee */
    uint32_t seat, is_last;
    uint32_t present[MOST_CLIENTS];
    gait_host_placement players[MOST_CLIENTS];
    unsigned char state[STATE_CAPACITY]; /* the rest of the packet, from gait_host_write_player */
} server_message;

typedef struct {
    gait_host *host;
    gait_collider_id lift;
} game;

extern gait_error error;

/* Ends the program with `error`, unless all is well. */
void must(bool well);

game make_game(void);

/* The lift's place is a function of the tick, so a client can put it back to replay. */
gait_host_pose lift_at(uint64_t tick);

/* Whether another player is near enough to get in this one's way. */
bool is_crowded(const gait_host *host, uint32_t player);

/* Each returns its exit status. */
int run_server(const settings *chosen, bad_link *link);
int run_client(const settings *chosen, int number, uint16_t server_port);

#endif
