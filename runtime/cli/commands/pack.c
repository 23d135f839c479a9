/* gait pack: one file that plays a mod, for someone who has no Gait. */
#include "game/pack/pack.h"
#include "cli/commands/commands.h"
#include "cli/common/output_paths.h"
#include <string.h>

enum { FOR, OUTPUT, STYLE, CAMERA, LEVEL, SCALE, UP, RUNTIME };

static const gait_cli_option OPTIONS[] = {
    [FOR] = {"for", "web|windows|linux", "Where it is to be played"},
    [OUTPUT] = {"output", "OUT", "The file to write: .html, .zip or .tar.gz; -o is the same"},
    [STYLE] = {"style", "S", "The style to start with, in place of the mod's first"},
    [CAMERA] = {"camera", "C", "The camera to start with"},
    [LEVEL] = {"level", "L", "The level to start in"},
    [SCALE] = {"scale", "N", "Multiplies the size of a model used as the level"},
    [UP] = {"up", "y|z", "Which way is up in that model"},
    [RUNTIME] = {"runtime", "FILE", "Gait's own package for that system, if it is not found"},
    {NULL, NULL, NULL},
};

typedef struct {
    const char *mod, *target, *output, *runtime;
    gait_game_desc game;
} pack_request;

static bool read_argument(const gait_cli *cli, int option, const char *value, pack_request *request)
{
    switch (option) {
    case FOR: request->target = value; return true;
    case OUTPUT: return gait_cli_output_path(cli, option, value, &request->output);
    case STYLE: request->game.style = value; return true;
    case CAMERA: request->game.camera = value; return true;
    case LEVEL: request->game.level = value; return true;
    case SCALE: return gait_cli_scale(cli, option, value, &request->game.level_scale);
    case UP: return gait_cli_up_axis(cli, value, &request->game.level_up);
    case RUNTIME: request->runtime = value; return true;
    default:
        if (request->mod) {
            gait_cli_usage(cli, "name one mod, not `%s` and `%s`", request->mod, value);
            return false;
        }
        request->mod = value;
        return true;
    }
}

static void tell(const pack_request *request, const gait_mod *mod)
{
    const gait_mod_contents *contents = &mod->contents;
    for (size_t i = 0; i < contents->left_out.list.count; i++)
        gait_cli_report("%s: is outside the mod, and was left out",
                        contents->left_out.list.items[i]);
    gait_cli_print("Packed %s as %s, with %s of your files%s", mod->name.text, request->output,
                   contents->files.list.count > 0 ? "these" : "none",
                   contents->files.list.count > 0 ? ":" : ".");
    for (size_t i = 0; i < contents->files.list.count; i++)
        gait_cli_print("  %s", contents->files.list.items[i]);
    const gait_system_package *system = gait_system_package_for(request->target);
    gait_cli_print("To play it, %s%s.", system ? "unpack it and start " : "open it in a browser",
                   system ? system->program : "");
}

static int run(gait_cli *cli)
{
    pack_request request = {0};
    const char *value;
    for (int option; (option = gait_cli_next(cli, &value)) != GAIT_CLI_END;) {
        if (!read_argument(cli, option, value, &request)) return GAIT_EXIT_USAGE;
    }
    if (!request.mod) return gait_cli_usage(cli, "name a mod's folder, or one style or level");
    const char *target = request.target ? request.target : "";
    bool for_web = strcmp(target, "web") == 0;
    const gait_system_package *system = gait_system_package_for(target);
    if (!for_web && !system)
        return gait_cli_usage(cli, "give --for web, --for windows or --for linux");
    if (!request.output) return gait_cli_usage(cli, "name the file to write, with -o");

    gait_mod mod = {0};
    gait_error error;
    bool packed =
        gait_mod_gather(&mod, request.mod, request.game, &error) &&
        (for_web ? gait_pack_for_web(&mod, request.runtime, request.output, &error)
                 : gait_pack_for_system(&mod, system, request.runtime, request.output, &error));
    if (packed) tell(&request, &mod);
    gait_mod_free(&mod);
    return packed ? GAIT_EXIT_OK : gait_cli_fail(&error);
}

const gait_command gait_pack_command = {
    .name = "pack",
    .arguments = "MOD",
    .about = "Makes one file that plays a mod, for someone who has no Gait",
    .options = OPTIONS,
    .run = run,
};
