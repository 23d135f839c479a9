#include "sim/scripts/context.h"

#include "base/math/hash.h"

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

gait_script *gait_context_create_script(gait_context *context, gait_script_desc desc,
                                        gait_error *error)
{
    desc.owner = context;
    desc.sources = context->sources;
    desc.sources.find = find_source;
    desc.sources.user = context;
    gait_script *script = gait_script_create(&desc, error);
    if (script) gait_script_set_print(script, print_line);
    return script;
}
