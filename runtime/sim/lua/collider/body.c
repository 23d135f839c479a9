/* The plain numbers of a collider, each with one range for making it and for changing it. */
#include "sim/lua/world/args.h"
#include <string.h>

typedef struct {
    const char *name;
    double low, high;
    bool of_body; /* in its gait_body, and otherwise in its gait_entity */
    size_t offset;
} tuning;

static const tuning TUNINGS[] = {
    {"mass", GAIT_MIN_MASS, GAIT_MAX_MASS, true, offsetof(gait_body, mass)},
    {"friction", 0.0, 100.0, false, offsetof(gait_entity, friction)},
    {"bounce", 0.0, 1.0, false, offsetof(gait_entity, bounce)},
    {"drag", 0.0, 1000.0, true, offsetof(gait_body, drag)},
    {"rolling_friction", 0.0, 10.0, true, offsetof(gait_body, rolling_friction)},
    {"gravity_scale", -100.0, 100.0, true, offsetof(gait_body, gravity_scale)},
};

/* NULL if it is a body's, and this is no body. */
static double *place_of(const tuning *number, gait_scene *scene, gait_collider_id id)
{
    char *owner = number->of_body ? (char *)gait_body_of(&scene->dynamics, id)
                                  : (char *)gait_entity_of(&scene->dynamics, id);
    return owner ? (double *)(owner + number->offset) : NULL;
}

static double check_value(lua_State *L, int index, const tuning *number, bool is_body)
{
    if (number->of_body && !is_body) {
        gait_lua_error(L, "`%s` is for a rigid body: those are made with a `mass`", number->name);
    }
    return gait_lua_check_range(L, index, number->name, number->low, number->high);
}

static const tuning *named_at(lua_State *L, int index)
{
    const tuning *number = TUNINGS;
    while (strcmp(number->name, lua_tostring(L, index)) != 0) number++;
    return number;
}

int gait_api_get_tuning(lua_State *L)
{
    const gait_lua_collider *self = gait_api_check_collider(L, 1, "self");
    const double *place = place_of(named_at(L, 2), self->world->scene, self->id);
    if (place) {
        lua_pushnumber(L, *place);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

int gait_api_set_tuning(lua_State *L)
{
    const gait_lua_collider *self = gait_api_collider_to_set(L);
    const tuning *number = named_at(L, 2);
    double *place = place_of(number, self->world->scene, self->id);
    double value = check_value(L, 3, number, place != NULL);
    if (!place || *place == value) return 0;
    *place = value;
    gait_dynamics_wake_near(&self->world->scene->dynamics, self->id);
    return 0;
}

void gait_api_check_tuning(lua_State *L, bool is_body)
{
    for (size_t i = 0; i < GAIT_COUNT(TUNINGS); i++) {
        if (!gait_lua_option(L, 2, TUNINGS[i].name)) continue;
        check_value(L, lua_gettop(L), &TUNINGS[i], is_body);
        lua_pop(L, 1);
    }
}

void gait_api_take_tuning(lua_State *L, gait_scene *scene, gait_collider_id id)
{
    for (size_t i = 0; i < GAIT_COUNT(TUNINGS); i++) {
        double *place = place_of(&TUNINGS[i], scene, id);
        if (place) *place = gait_lua_option_number(L, 2, TUNINGS[i].name, *place);
    }
}
