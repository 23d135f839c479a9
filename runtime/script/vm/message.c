#include "script/vm/message.h"

#include "base/text/text.h"
#include "script/vm/state.h"
#include <stdlib.h>
#include <string.h>

/* Finding a frame takes time in proportion to its depth, and an overflowed stack is deep. */
enum { FRAMES_SEARCHED = 64, LONGEST_LINE_NUMBER = 9 };

typedef struct {
    const char *path; /* NULL for none */
    int line;
} source_line;

/* Moves `level` to the next frame that is running a file. */
static bool find_frame(lua_State *thread, int *level, lua_Debug *frame)
{
    for (; *level < FRAMES_SEARCHED && lua_getstack(thread, *level, frame); ++*level) {
        lua_getinfo(thread, "Sl", frame);
        if (frame->currentline > 0 && frame->source[0] == '@') return true;
    }
    return false;
}

static const char *library_name(lua_State *L, const char *path)
{
    const gait_source_provider *sources = gait_script_sources(L);
    return sources->library_name ? sources->library_name(path) : NULL;
}

static source_line innermost(lua_State *thread, bool skip_libraries)
{
    lua_Debug frame;
    for (int level = 0; find_frame(thread, &level, &frame); level++) {
        if (skip_libraries && library_name(thread, frame.source + 1)) continue;
        return (source_line){frame.source + 1, frame.currentline};
    }
    return (source_line){0};
}

/* Lua cuts long paths short in its own messages. */
static const char *whole_path(lua_State *thread, const char *shown)
{
    lua_Debug frame;
    for (int level = 0; find_frame(thread, &level, &frame); level++) {
        if (strcmp(frame.short_src, shown) == 0) return frame.source + 1;
    }
    return shown;
}

bool gait_script_split_error(const char *message, gait_path *file, int *line, const char **cause)
{
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        const char *after = colon + 1 + digits;
        if (digits == 0 || digits > LONGEST_LINE_NUMBER || strncmp(after, ": ", 2) != 0) continue;
        if (colon == message || (size_t)(colon - message) >= sizeof file->text) return false;
        *line = (int)strtol(colon + 1, NULL, 10);
        *cause = after + 2;
        return gait_path_format(file, "%.*s", (int)(colon - message), message);
    }
    return false;
}

static void make_printable(gait_error *error)
{
    gait_text text = {0};
    gait_text_add_printable(&text, error->message, strlen(error->message));
    gait_error_set(error, error->status, "%s", text.failed ? "out of memory" : text.bytes);
    gait_text_free(&text);
}

void gait_message_place(lua_State *thread, const char *message, gait_error *error)
{
    if (!error) return;
    gait_path shown;
    source_line at = {0};
    const char *cause = message;
    /* Text that was given to `load` is no file to point at. */
    bool is_in_string = strncmp(message, "[string \"", strlen("[string \"")) == 0;
    if (!is_in_string && gait_script_split_error(message, &shown, &at.line, &cause)) {
        at.path = whole_path(thread, shown.text);
    } else {
        /* With no user's script to blame, a library's line would only be in the way. */
        if (innermost(thread, true).path) at = innermost(thread, false);
    }

    const char *library = at.path ? library_name(thread, at.path) : NULL;
    source_line user = library ? innermost(thread, true) : (source_line){0};
    if (user.path) {
        gait_error_set(error, GAIT_ERROR_SCRIPT, "%s:%d: %s (in %s:%d)", user.path, user.line,
                       cause, library, at.line);
    } else if (at.path) {
        gait_error_set(error, GAIT_ERROR_SCRIPT, "%s:%d: %s", at.path, at.line, cause);
    } else {
        gait_error_set(error, GAIT_ERROR_SCRIPT, "%s", cause);
    }
    make_printable(error);
}

static void push_place(lua_State *L, source_line at)
{
    lua_pushfstring(L, at.path ? "%s:%d: " : "", at.path, at.line);
}

void gait_message_push_where(lua_State *L)
{
    push_place(L, innermost(L, false));
}

void gait_script_push_users_line(lua_State *L)
{
    push_place(L, innermost(L, true));
}
