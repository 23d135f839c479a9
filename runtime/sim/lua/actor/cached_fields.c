#include "sim/lua/actor/cached_fields.h"

enum { STATE, WORLD, UP, GROUNDED, EYE, HEIGHT, RADIUS, SKIN, STEP, SLOPE };
static const char *const PLAYER_FIELDS[] = {"state",  "world", "up",   "grounded", "eye", "height",
                                            "radius", "skin",  "step", "slope",    NULL};

enum { MOVE_X, MOVE_Y, YAW, PITCH };
static const char *const INPUT_FIELDS[] = {"move_x", "move_y", "yaw", "pitch", NULL};

static bool fill_player(lua_State *L, gait_field_cache *cache, void *user)
{
    const gait_actors *actors = user;
    const gait_actor *actor = actors->acting;
    const gait_walker *walker = gait_actor_walker(actors, actor);
    /* Any other `up` is a new vector each time that it is read. */
    if (!walker || !gait_vec3_is_up(walker->state->up)) return false;

    const gait_character_state *state = walker->state;
    lua_rawgeti(L, LUA_REGISTRYINDEX, actor->state);
    gait_field_cache_set_object(L, cache, STATE);
    gait_field_cache_set_boolean(cache, GROUNDED, state->grounded);
    gait_field_cache_set_number(cache, EYE, actor->eye);
    gait_field_cache_set_number(cache, HEIGHT, state->height);
    gait_field_cache_set_number(cache, RADIUS, state->radius);
    gait_field_cache_set_number(cache, SKIN, state->skin);
    gait_field_cache_set_number(cache, STEP, state->step);
    gait_field_cache_set_number(cache, SLOPE, state->slope);
    return true;
}

static bool fill_input(lua_State *L, gait_field_cache *cache, void *user)
{
    (void)L;
    const gait_actors *actors = user;
    const gait_input *input = &actors->acting->input->now;
    gait_field_cache_set_number(cache, MOVE_X, input->move_x);
    gait_field_cache_set_number(cache, MOVE_Y, input->move_y);
    gait_field_cache_set_number(cache, YAW, input->yaw);
    gait_field_cache_set_number(cache, PITCH, input->pitch);
    return true;
}

void gait_lua_cache_actor_fields(lua_State *L, gait_lua_world *world)
{
    gait_actors *actors = world->actors;
    gait_field_cache_desc player = {world->types->actor, PLAYER_FIELDS, .object_fields = STATE + 1,
                                    fill_player, actors};
    gait_field_cache_desc input = {world->types->input, INPUT_FIELDS, .fill = fill_input, actors};
    world->player_fields = actors->player_fields = gait_field_cache_create(L, &player);
    gait_push_slot(L, GAIT_SLOT_WORLD);
    gait_field_cache_set_object(L, actors->player_fields, WORLD);
    gait_push_slot(L, GAIT_SLOT_UP);
    gait_field_cache_set_object(L, actors->player_fields, UP);
    actors->input_fields = gait_field_cache_create(L, &input);
}
