#include "search/kept/test.h"

#include "base/math/exact_math.h"
#include "script/compile/lexer.h"
#include <string.h>

const char *const gait_kept_axes[] = {"move_x", "move_y", "yaw", "pitch"};

void gait_kept_test_free(gait_kept_test *test)
{
    gait_array_free(NULL, &test->keys);
    gait_text_free(&test->source);
    gait_pool_free(&test->pool);
}

const char *gait_kept_string(gait_kept_test *test, const char *string)
{
    return string ? gait_pool_string(&test->pool, string, strlen(string)) : NULL;
}

const char *gait_kept_channel_name(const gait_kept_test *test, int channel)
{
    return channel < GAIT_KEY_FIRST_ACTION ? gait_kept_axes[channel]
                                           : test->actions.names[channel - GAIT_KEY_FIRST_ACTION];
}

bool gait_kept_is_press(const gait_kept_test *test, size_t key)
{
    const gait_kept_key *at = &test->keys.items[key];
    return at->channel >= GAIT_KEY_FIRST_ACTION && at->value != 0.0 &&
           (key == 0 || at[-1].channel != at->channel || at[-1].value == 0.0);
}

/* Lua keeps no line for a table's field, so it is looked for in the text. */
static int line_of(const gait_text *source, const char *field, int row)
{
    gait_lexer lexer = {source->bytes, source->bytes + source->size};
    gait_token name = {0}, token;
    const char *found = source->bytes;
    for (; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END; name = token) {
        if (gait_token_is(token, "return")) found = token.start;
        if (!name.start || !gait_token_is(name, field) || !gait_token_is(token, "=")) continue;
        found = name.start;
        break;
    }
    for (int depth = 0; row > 0 && (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        if (gait_token_is(token, "{") && ++depth == 2 && --row == 0) found = token.start;
        if (gait_token_is(token, "}")) depth--;
        if (depth <= 0) break;
    }
    return gait_line_number(source->bytes, found);
}

bool gait_kept_blame(const gait_kept_test *test, const char *field, int row, gait_error *error)
{
    if (test->source.size == 0) return false; /* it is being kept, and has no file yet */
    return gait_fail(error, GAIT_ERROR_FILE, "%s:%d: %s", test->path.text,
                     line_of(&test->source, field, row), error->message);
}

void gait_kept_blame_level_source(const gait_kept_test *test, gait_error *error)
{
    const char *place = test->level_source ? strstr(error->message, "level source:") : NULL;
    if (!place) return;
    memmove(error->message, place, strlen(place) + 1);
    gait_kept_blame(test, "level_source", 0, error);
}

double gait_twist_of(gait_quat basis)
{
    gait_quat swing = gait_quat_between(GAIT_UP, v3_normalized(gait_quat_rotate(basis, GAIT_UP)));
    gait_quat twist = gait_quat_multiply(gait_quat_inverse(swing), basis);
    return remainder(2.0 * gait_degrees(gait_atan2(twist.y, twist.w)), 360.0);
}
