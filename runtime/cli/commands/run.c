/* gait run: a trusted script, with no window. */
#include "base/system/file.h"
#include "cli/commands/commands.h"
#include "script/files/locate.h"
#include "search/kept/binding.h"

static const size_t LARGEST_SCRIPT = (size_t)256 << 20;

typedef struct {
    gait_cli *cli;
    gait_source source;
} run_request;

/* So that `require` finds the script's neighbours and Gait's modules, as it does in a game. */
static void extend_module_path(lua_State *L, const char *script)
{
    gait_path folder = gait_path_folder(script), data;
    lua_getglobal(L, "package");
    lua_pushfstring(L, "%s/?.lua;", folder.text);
    lua_pushfstring(L, gait_data_folder(&data, NULL) ? "%s/scripts/?.lua;" : "", data.text);
    lua_getfield(L, -3, "path");
    lua_concat(L, 3);
    lua_setfield(L, -2, "path");
    lua_pop(L, 1);
}

static void run_script(lua_State *L, void *user)
{
    const run_request *work = user;
    const gait_cli *cli = work->cli;
    int count = cli->count - cli->next;
    extend_module_path(L, work->source.path);
    gait_script_compile(L, &work->source);

    luaL_checkstack(L, count + 2, "too many arguments");
    lua_createtable(L, count, 2);
    lua_pushstring(L, cli->program);
    lua_rawseti(L, 2, -1);
    lua_pushstring(L, work->source.path);
    lua_rawseti(L, 2, 0);
    for (int i = 0; i < count; i++) {
        lua_pushstring(L, cli->arguments[cli->next + i]);
        lua_pushvalue(L, -1);
        lua_rawseti(L, 2, i + 1);
    }
    lua_rotate(L, 2, -1);
    lua_setglobal(L, "arg");
    lua_call(L, count, 0);
}

static int run(gait_cli *cli)
{
    const char *path = NULL;
    if (gait_cli_next(cli, &path) != GAIT_CLI_WORD) return gait_cli_usage(cli, "name a Lua file");

    gait_error error;
    gait_text contents = {0};
    if (!gait_file_read(path, LARGEST_SCRIPT, &contents, &error)) return gait_cli_fail(&error);
    run_request work = {cli, {path, contents.bytes, contents.size}};
    gait_script *script =
        gait_script_create(&(gait_script_desc){.kind = GAIT_SCRIPT_TRUSTED,
                                               .sources.library_name = gait_source_library_name,
                                               .open = gait_lua_open_with_kept_tests},
                           &error);
    bool ok = script && gait_script_protect(gait_script_lua(script), run_script, &work, &error);
    gait_script_destroy(script);
    gait_text_free(&contents);
    return ok ? GAIT_EXIT_OK : gait_cli_fail(&error);
}

const gait_command gait_run_command = {
    .name = "run",
    .arguments = "FILE.lua [ARG]...",
    .about = "Runs a Lua script with no window, outside the sandbox",
    .run = run,
    .passes_arguments = true,
};
