#include "game/actions.h"

#include "base/text/encoding.h"
#include "game/game.h"
#include "game/state.h"
#include "script/compile/lexer.h"
#include "sim/scripts/definition.h"
#include <string.h>

static gait_actions known_actions(const gait_game *game)
{
    const gait_style *style = gait_game_player(game)->style;
    return GAIT_BUILTIN_ACTION_BITS | (style ? style->actions : 0) |
           gait_viewer_camera(game->viewer)->actions;
}

static gait_action describe(const gait_game *game, int number)
{
    const gait_style *style = gait_game_player(game)->style;
    const char *name = gait_sim_actions(game->run.sim)->names[number];
    const char *styles =
        style ? gait_definition_key(gait_sim_lua(game->run.sim), style->keys, number) : NULL;
    const char *cameras = gait_definition_key(gait_viewer_lua(game->viewer),
                                              gait_viewer_camera(game->viewer)->keys, number);
    return styles || !cameras ? (gait_action){name, styles, number, GAIT_ROLE_STYLE}
                              : (gait_action){name, cameras, number, GAIT_ROLE_CAMERA};
}

size_t gait_game_actions(const gait_game *game, gait_action actions[GAIT_MAX_ACTIONS])
{
    gait_action_order order =
        gait_actions_in_order(gait_sim_actions(game->run.sim), known_actions(game));
    for (int i = 0; i < order.count; i++) actions[i] = describe(game, order.numbers[i]);
    return (size_t)order.count;
}

/* The action that a quoted string names, or none. */
static gait_actions action_in(const gait_action_names *names, gait_token string)
{
    char name[GAIT_ACTION_NAME_SIZE];
    if (string.kind != GAIT_TOKEN_STRING || string.size < 2 || string.size - 2 >= sizeof name)
        return 0;
    memcpy(name, string.start + 1, string.size - 2);
    name[string.size - 2] = '\0';
    int action = gait_action_find(names, name);
    return action < 0 ? 0 : gait_action_bit(action);
}

/* Finds `:down("NAME")` and its kin, and a move's `starts_on = "NAME"`. A script's own action is
 * seldom named for anything else, so for one of those any string will do. */
static gait_actions actions_named_in(const gait_action_names *names, const gait_script_entry *file)
{
    gait_text text = {0};
    gait_text_decode(file->bytes, file->size, &text);
    gait_text_add(&text, "", 0);
    gait_lexer lexer = {text.bytes, text.failed ? text.bytes : text.bytes + text.size};
    gait_actions named = 0;
    bool after_colon = false, is_asking = false;
    for (gait_token token; (token = gait_lexer_next(&lexer)).kind != GAIT_TOKEN_END;) {
        named |= action_in(names, token) & (is_asking ? UINT64_MAX : ~GAIT_BUILTIN_ACTION_BITS);
        bool is_method = gait_token_is(token, "down") || gait_token_is(token, "pressed") ||
                         gait_token_is(token, "released");
        is_asking = (after_colon && is_method) || gait_token_is(token, "starts_on") ||
                    (is_asking && (gait_token_is(token, "(") || gait_token_is(token, "=")));
        after_colon = gait_token_is(token, ":");
    }
    gait_text_free(&text);
    return named;
}

static bool is_code_in_play(const gait_game *game, const gait_script_entry *file)
{
    const char *camera = gait_viewer_camera(game->viewer)->path;
    return *file->name != '@' && (strcmp(file->script, gait_game_player(game)->style->path) == 0 ||
                                  (camera && strcmp(file->script, camera) == 0));
}

gait_actions gait_game_actions_used(gait_game *game)
{
    const gait_actor *player = gait_game_player(game);
    if (!player->style) return 0;
    const gait_script_entry *files = game->files.latest.entries.items;
    size_t count = game->files.latest.entries.count;
    uint64_t sources = 0;
    for (size_t i = 0; i < count; i++)
        sources += is_code_in_play(game, &files[i]) ? files[i].hash : 0;

    gait_named_actions *named = &game->named_actions;
    if (named->sources != sources) {
        *named = (gait_named_actions){.sources = sources};
        for (size_t i = 0; i < count; i++) {
            if (is_code_in_play(game, &files[i]))
                named->actions |= actions_named_in(gait_sim_actions(game->run.sim), &files[i]);
        }
        /* lib.look names it, and is loaded for much else. A camera that uses it asks at once. */
        named->actions &= ~gait_action_bit(GAIT_ACTION_FREE_CURSOR);
    }
    return (named->actions | player->input->asked | gait_viewer_actions_asked(game->viewer)) &
           known_actions(game);
}
