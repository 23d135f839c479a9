/* Runs a Lua style on our own triangles, as a game's client would: it predicts ahead, hears from
 * the server that a jump was pressed a while ago, and plays that stretch again.
 *
 *     host [STYLE] */
#include <gait/host.h>
#include <stdio.h>

#ifndef SCRIPTS_FOLDER
#define SCRIPTS_FOLDER NULL
#endif

static const float FLOOR[] = {-50, 0, -50, -50, 0, 50, 50, 0, 50, 50, 0, -50};
static const uint32_t FLOOR_TRIANGLES[] = {0, 1, 2, 0, 2, 3};

static bool walk(gait_host *host, double seconds, uint64_t actions, gait_error *error)
{
    gait_host_input input = {.move_y = 1, .actions = actions};
    for (int tick = 0; tick < seconds * gait_host_rate(host); tick++) {
        if (!gait_host_tick(host, &input, error)) return false;
    }
    return true;
}

static void show(const char *what, const gait_host *host)
{
    gait_host_player player = gait_host_get(host);
    printf("%s: %.2f m along, %.2f m up\n", what, -player.position.z, player.position.y);
}

static bool predict(gait_host *host, gait_host_state **confirmed, gait_error *error)
{
    if (!walk(host, 1.0, 0, error) || !gait_host_save(host, confirmed, error)) return false;
    show("confirmed", host);
    if (!walk(host, 0.25, 0, error)) return false;
    show("predicted", host);

    gait_host_restore(host, *confirmed);
    if (!walk(host, 0.25, GAIT_HOST_JUMP, error)) return false;
    show("corrected", host);
    return true;
}

int main(int argc, char **argv)
{
    gait_host_mesh floor = {FLOOR, 4, FLOOR_TRIANGLES, 2, .name = "floor"};
    gait_host_desc desc = {.style = argc > 1 ? argv[1] : "classic",
                           .scripts_folder = SCRIPTS_FOLDER,
                           .meshes = &floor,
                           .mesh_count = 1};
    gait_error error;
    gait_host_state *confirmed = NULL;
    gait_host *host = gait_host_create(&desc, &error);
    bool well = host && predict(host, &confirmed, &error);
    if (!well) fprintf(stderr, "%s\n", error.message);
    gait_host_state_free(confirmed);
    gait_host_destroy(host);
    return well ? 0 : 1;
}
