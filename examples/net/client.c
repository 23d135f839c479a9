/* A client runs its own player ahead of the server, so that its input shows at once. When the
 * server's state for a past tick is not what it predicted, it takes that and replays its inputs. */
#include "game.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MARGIN = 3 };                 /* ticks by which inputs should come early */
static const double PATIENCE = 60.0; /* seconds of silence */

typedef struct {
    gait_host_input input;
    unsigned char state[STATE_CAPACITY]; /* after the tick */
    uint32_t size;
} prediction;

typedef struct {
    game game;
    uint32_t me, stand_ins[MOST_CLIENTS];
    prediction history[HISTORY];
    gait_host_input bot;
    uint64_t random;
    uint64_t heard, corrected; /* the ticks of the server's newest state, and of the last taken */
    bool has_met_someone;      /* since that correction, so its prediction was a guess */
    int agreed, corrections, unexplained, events;
    double largest_jump;
} client;

/* The first time that a tick runs, a game would play its sounds. A replay's are muted. */
static void predict(client *c, uint64_t tick)
{
    gait_host *host = c->game.host;
    prediction *made = &c->history[tick % HISTORY];
    gait_host_pose lift = lift_at(tick);
    c->has_met_someone |= is_crowded(host, c->me);
    must(gait_host_move_collider(host, &c->game.lift, &lift, &error));
    must(gait_host_step_player(host, c->me, &made->input, &error));
    made->size = gait_host_write_player(host, c->me, made->state, STATE_CAPACITY, &error);
    for (gait_host_event event; gait_host_take_event(host, &event);) c->events += !event.replayed;
}

static gait_host_player_state own_state(const client *c)
{
    gait_host_player_state state;
    gait_host_get_player(c->game.host, c->me, &state);
    return state;
}

static void correct(client *c, uint64_t tick, const unsigned char *state, uint32_t size)
{
    gait_host *host = c->game.host;
    uint64_t now = gait_host_ticks(host);
    gait_vec3 before = own_state(c).position;
    gait_host_pose lift = lift_at(tick);
    must(gait_host_teleport_collider(host, &c->game.lift, &lift, &error));
    must(gait_host_read_player(host, c->me, state, size, &error));
    c->corrected = tick;
    c->has_met_someone = false;
    for (uint64_t replayed = tick + 1; replayed <= now; replayed++) predict(c, replayed);
    if (tick > now) return; /* it has just joined, or has fallen behind */

    gait_vec3 after = own_state(c).position;
    double jump = hypot(hypot(after.x - before.x, after.z - before.z), after.y - before.y);
    c->largest_jump = fmax(c->largest_jump, jump);
    c->corrections++;
}

static void place_others(client *c, const server_message *message)
{
    for (uint32_t i = 0; i < MOST_CLIENTS; i++) {
        if (!message->present[i] || i == message->seat) continue;
        if (!c->stand_ins[i])
            c->stand_ins[i] = gait_host_add_player(c->game.host, &(gait_host_player_desc){0}, NULL);
        gait_host_place(c->game.host, c->stand_ins[i], &message->players[i], NULL);
    }
}

/* False for a packet that is late, or is none of ours. */
static bool receive_state(client *c, const server_message *message, size_t message_size)
{
    uint64_t tick = 0, now = gait_host_ticks(c->game.host);
    if (message_size < offsetof(server_message, state)) return false;
    uint32_t size = (uint32_t)(message_size - offsetof(server_message, state));
    if (!gait_host_written_tick(message->state, size, &tick, NULL) || tick <= c->heard)
        return false;
    c->heard = tick;
    place_others(c, message);

    const prediction *made = &c->history[tick % HISTORY];
    if (tick <= now && made->size == size && memcmp(made->state, message->state, size) == 0) {
        c->agreed++;
        return true;
    }
    /* With the server's bits and all its inputs, a prediction cannot be wrong. */
    c->unexplained += tick <= now && c->corrected >= message->last_surprise && !c->has_met_someone;
    correct(c, tick, message->state, size);
    return true;
}

/* It runs in curves, and jumps now and then. */
static void play_tick(client *c)
{
    uint64_t tick = gait_host_ticks(c->game.host) + 1;
    c->bot.move_y = 1.0;
    c->bot.yaw += 3.0 * next_random(&c->random) - 0.5;
    if (next_random(&c->random) < 0.04) c->bot.actions ^= GAIT_HOST_JUMP;
    c->history[tick % HISTORY].input = c->bot;
    predict(c, tick);
}

static void send_inputs(const client *c, bad_link *link, uint16_t port)
{
    client_message message = {.tick = gait_host_ticks(c->game.host)};
    for (uint64_t age = 0; age < INPUTS_SENT && age < message.tick; age++)
        message.inputs[age] = c->history[(message.tick - age) % HISTORY].input;
    link_send(link, port, &message, sizeof message);
}

int run_client(const settings *chosen, int number, uint16_t server_port)
{
    static client c;
    c.game = make_game();
    c.random = (uint64_t)number;
    c.me =
        gait_host_add_player(c.game.host, &(gait_host_player_desc){.style = chosen->style}, &error);
    must(c.me != 0);
    bad_link *link = link_open(chosen->delay, chosen->loss, 100 + (uint64_t)number);

    /* A real client would measure the round trip. */
    uint64_t lead = (uint64_t)(2.5 * chosen->delay * RATE) + MARGIN;
    bool is_over = false;
    for (double next = seconds_now(), last_heard = next;
         !is_over && next < last_heard + PATIENCE;) {
        next = fmax(next + 1.0 / RATE, seconds_now());
        server_message message;
        uint16_t port;
        for (size_t size; (size = link_receive(link, next, &message, sizeof message, &port)) > 0;) {
            if (port != server_port || !receive_state(&c, &message, size)) continue;
            last_heard = next;
            is_over = message.is_last;
        }
        uint64_t now = gait_host_ticks(c.game.host);
        if (c.heard > 0 && now < c.heard + lead + RATE / 2) play_tick(&c);
        while (c.heard > 0 && gait_host_ticks(c.game.host) < c.heard + lead) play_tick(&c);
        send_inputs(&c, link, server_port);
    }
    printf("client %d: %d states as predicted, %d corrections of up to %.2f m, %d unexplained; "
           "%d events\n",
           number, c.agreed, c.corrections, c.largest_jump, c.unexplained, c.events);
    link_close(link);
    gait_host_destroy(c.game.host);
    return is_over && c.unexplained == 0 ? 0 : 1;
}
