#include "sim/scripts/context.h"

#include "base/math/hash.h"
#include "sim/scripts/tasks.h"

/* Enough to make or destroy each in one tick, and for a character to run a large style. */
enum {
    STEPS_PER_COLLIDER = 5000,
    STEPS_PER_TRIANGLE = 400, /* of a mesh that a script made */
    STEPS_PER_CHARACTER = 50000,
    STEPS_PER_TASK = 2000,
};

/* A large world is no sign of an endless loop, and has limits of its own. */
static uint64_t allowance(void *user)
{
    const gait_context *context = user;
    const gait_scene *scene = context->scene;
    if (!scene) return 0;
    uint64_t steps = STEPS_PER_CHARACTER * (uint64_t)scene->dynamics.walkers.count;
    if (context->tasks) steps += STEPS_PER_TASK * (uint64_t)context->tasks->list.count;
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const gait_asset *asset = gait_scene_properties(scene, id)->appearance.asset;
        steps += STEPS_PER_COLLIDER;
        /* Not as a ?: in the sum, where GCC 14.2 reads through `asset` without the test. */
        if (asset && asset->model->file_count == 0)
            steps += STEPS_PER_TRIANGLE * asset->model->triangle_count;
    }
    return steps;
}

static bool find_source(void *user, const char *script, const char *module, gait_source *source,
                        gait_error *error)
{
    gait_context *context = user;
    if (!context->sources.find(context->sources.user, script, module, source, error)) return false;
    context->sources_read += gait_hash_bytes(GAIT_HASH_START, source->bytes, source->size);
    return true;
}

void gait_context_say(const gait_context *context, gait_line_kind kind, const char *text)
{
    if (context->output.line) context->output.line(context->output.user, kind, text);
}

static void print_line(void *context, const char *line)
{
    gait_context_say(context, GAIT_LINE_PRINT, line);
}

static void keep_names(lua_State *L, void *user)
{
    gait_context *context = user;
    context->names.tick = gait_lua_keep_name(L, "tick");
    context->names.move_name = gait_lua_keep_name(L, "move_name");
    context->names.move_state = gait_lua_keep_name(L, "move_state");
    context->names.move_duck = gait_lua_keep_name(L, "move_duck");
    for (int i = 0; i < GAIT_TICK_AXES; i++)
        context->names.axes[i] = gait_lua_keep_name(L, gait_axis_names[i]);
    for (int i = 0; i < GAIT_BUILTIN_ACTIONS; i++)
        context->names.actions[i] = gait_lua_keep_name(L, context->actions->names[i]);
}

gait_script *gait_context_create_script(gait_context *context, gait_script_desc desc,
                                        gait_error *error)
{
    desc.owner = context;
    desc.allowance = allowance;
    desc.sources = context->sources;
    desc.sources.find = find_source;
    desc.sources.user = context;
    gait_script *script = gait_script_create(&desc, error);
    if (!script) return NULL;
    gait_script_set_print(script, print_line);
    if (gait_script_protect(gait_script_lua(script), keep_names, context, error)) return script;
    gait_script_destroy(script);
    return NULL;
}
