#include "sim/lua/collider/character.h"

#include "character/settings.h"
#include "character/survey.h"
#include "collision/queries/filter.h"
#include "sim/actors/actor.h"
#include "sim/handles/hit.h"
#include "sim/lua/actor/self.h"
#include "sim/lua/collider/data.h"
#include "sim/lua/collider/own_move.h"
#include "sim/lua/collider/self.h"
#include "sim/lua/world/args.h"
#include "sim/lua/world/query.h"
#include "sim/scene/attachments.h"
#include "sim/scripts/moves.h"

/* What a move costs the watchdog, for each half radius that it goes and at most. */
enum { PIECE_STEPS = 1000, MOST_PIECES = 256 };

/* And what the rays of a survey cost it. */
enum { SURVEY_STEPS = 500 * GAIT_MAX_SURVEY_SAMPLES };

static gait_walker *to_set(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_lua_guard_field(L, self.world);
    return self.walker;
}

static const gait_character_state *state_of_self(lua_State *L)
{
    return gait_lua_check_character(L).walker->state;
}

static void charge_for(lua_State *L, const gait_walker *walker, double distance)
{
    double pieces = gait_min(2.0 * distance / walker->state->radius, MOST_PIECES);
    gait_script_charge(L, PIECE_STEPS * (1 + (uint64_t)pieces));
}

static int move_by(lua_State *L, gait_lua_character self, gait_vec3 displacement)
{
    charge_for(L, self.walker, v3_length(displacement));
    gait_move_result met = gait_walker_move(&self.scene->dynamics, self.walker, displacement);
    gait_lua_bring_attachments(L, self);
    /* A style nearly always goes on to read one of its fields. */
    if (self.world->player_fields) gait_field_cache_fill(L, self.world->player_fields);
    lua_pushboolean(L, met.below);
    lua_pushboolean(L, met.sides);
    lua_pushboolean(L, met.above);
    return 3;
}

/* character:move(displacement) -> below, sides, above */
static int move(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "move");
    return move_by(L, self, gait_lua_check_vec3(L, 2, "displacement"));
}

/* character:move_along(velocity, dt, climb) -> below, sides, above */
static int move_along(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "move_along");
    gait_vec3 velocity = gait_lua_check_vec3(L, 2, "velocity");
    gait_vec3 across = v3_scale(velocity, gait_lua_check_size(L, 3, "dt"));
    double climb = gait_lua_check_number(L, 4, "climb");
    gait_lua_check_magnitude(L, "velocity * dt", fabs(across.x) + fabs(across.y) + fabs(across.z));
    return move_by(L, self, v3_add(across, v3_scale(self.walker->state->up, climb)));
}

/* character:simple_move(velocity, dt) -> grounded */
static int simple_move(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "simple_move");
    gait_vec3 velocity = gait_lua_check_vec3(L, 2, "velocity");
    double dt = gait_lua_check_size(L, 3, "dt");
    charge_for(L, self.walker, (v3_length(velocity) + fabs(self.walker->fall_speed)) * dt);
    gait_walker_simple_move(&self.scene->dynamics, self.walker, velocity, dt);
    gait_lua_bring_attachments(L, self);
    lua_pushboolean(L, self.walker->state->grounded);
    return 1;
}

/* character:snap_down(distance) -> snapped */
static int snap_down(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "snap_down");
    double distance = gait_lua_check_size(L, 2, "distance");
    charge_for(L, self.walker, distance);
    lua_pushboolean(L, gait_walker_snap_down(&self.scene->dynamics, self.walker, distance));
    gait_lua_bring_attachments(L, self);
    return 1;
}

static bool is_not_its_own(void *user, gait_collider_id id)
{
    const gait_lua_character *self = user;
    return !gait_collider_belongs(gait_world_find(self->scene->world, id), self->walker->id);
}

/* character:probe_down(distance) -> normal, distance, flatness | nil */
static int probe_down(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    double distance = gait_lua_check_size(L, 2, "distance");
    gait_filter filter = *gait_character_filter(self.walker->character);
    filter.accept = is_not_its_own;
    filter.user = &self;

    gait_vec3 feet = self.walker->state->position, down = v3_negate(self.walker->state->up);
    gait_capsule ray = {feet, feet, 0.0};
    gait_hit hit;
    if (!gait_lua_cast(L, self.world, ray, down, distance, &filter, &hit)) {
        lua_pushnil(L);
        return 1;
    }
    gait_actor *acting =
        self.world->actors && !self.world->owning_state ? self.world->actors->acting : NULL;
    if (acting) {
        acting->probed = hit.collider;
        acting->probed_at = hit.point;
    }
    gait_lua_push_vec3(L, hit.normal);
    lua_pushnumber(L, hit.distance);
    lua_pushnumber(L, v3_dot(hit.normal, self.walker->state->up));
    return 3;
}

static bool is_terrain(void *user, gait_collider_id id)
{
    const gait_lua_character *self = user;
    const gait_dynamics *dynamics = &self->scene->dynamics;
    return is_not_its_own(user, id) && !gait_walker_of(dynamics, id) &&
           !gait_scene_is_body(self->scene, id);
}

/* character:probe_ahead(displacement, depth [, least = 0]) -> height */
static int probe_ahead(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_filter filter = *gait_character_filter(self.walker->character);
    filter.accept = is_terrain;
    filter.user = &self;
    gait_survey survey = {.filter = &filter};
    survey.way = gait_lua_check_position(L, 2, "displacement");
    survey.depth = gait_lua_check_size(L, 3, "depth");
    survey.least = lua_isnoneornil(L, 4) ? 0.0 : gait_lua_check_size(L, 4, "least");
    gait_script_charge(L, SURVEY_STEPS);
    lua_pushnumber(L, gait_survey_gain(self.walker->character, &survey));
    return 1;
}

/* character:check_around(reach, low, high) -> boolean */
static int check_around(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    const gait_character_state *state = self.walker->state;
    double side = state->radius + gait_lua_check_size(L, 2, "reach");
    double low = gait_lua_check_number(L, 3, "low"), high = gait_lua_check_number(L, 4, "high");
    gait_lua_check_magnitude(L, "the height", fabs(low) + fabs(high));
    gait_box box = {v3_along(state->position, state->up, (low + high) / 2.0),
                    v3(side, fabs(high - low) / 2.0, side), state->basis};
    gait_filter others = {.ignore = &self.walker->id, .ignore_count = 1, .ghosts = true};
    lua_pushboolean(L, gait_lua_box_touches(L, self.world, box, &others));
    return 1;
}

/* character:clip(velocity) -> velocity */
static int clip(lua_State *L)
{
    const gait_character *self = gait_lua_check_character(L).walker->character;
    gait_lua_push_vec3(L, gait_character_clip(self, gait_lua_check_vec3(L, 2, "velocity")));
    return 1;
}

/* character:translate(displacement) */
static int translate(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "translate");
    gait_vec3 displacement = gait_lua_check_position(L, 2, "displacement");
    charge_for(L, self.walker, v3_length(displacement));
    gait_walker_translate(&self.scene->dynamics, self.walker, displacement);
    gait_lua_bring_attachments(L, self);
    return 0;
}

/* character:teleport(position) */
static int teleport(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_vec3 position = gait_lua_check_position(L, 2, "position");
    uint32_t number = gait_scene_properties(self.scene, self.walker->id)->actor;
    gait_actor *actor = number ? gait_actor_find(self.world->actors, number) : NULL;
    /* Ending a move runs the style's code, which only the game's own state can do. */
    lua_State *owner = self.world->owning_state;
    if (actor && owner && gait_moves_may_be_running(owner, actor->state)) {
        gait_lua_forwarded(L, self.world, "teleport", false);
        return 0;
    }
    gait_lua_guard(L, self.world, "teleport");
    gait_walker_teleport(self.walker, position);
    gait_lua_bring_attachments(L, self);
    if (actor && !owner) gait_actor_end_move(self.world->actors, L, actor);
    return 0;
}

/* character:set_height(height) -> fits */
static int set_height(lua_State *L)
{
    const gait_walker *walker = gait_lua_character_to_change(L, "set_height").walker;
    double height = gait_lua_check_length(L, 2, "height");
    const gait_character_state *state = walker->state;
    double least = gait_least_height(state->shape, state->radius, state->skin);
    if (height < least) {
        gait_lua_error(L, "`height` must be at least %s, so %g, not %g",
                       least < 2.0 * state->radius ? "four times the skin" : "twice the radius",
                       least, height);
    }
    charge_for(L, walker, 0.0);
    lua_pushboolean(L, gait_character_set_height(walker->character, height));
    return 1;
}

/* character:set_up(up) -> fits */
static int set_up(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "set_up");
    gait_vec3 up = gait_lua_check_direction(L, 2, "up");
    charge_for(L, self.walker, 0.0);
    lua_pushboolean(L, gait_character_set_up(self.walker->character, up));
    gait_lua_bring_attachments(L, self);
    return 1;
}

/* character:attach(collider [, offset [, rotation]]) */
static int attach(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "attach");
    gait_collider_id id = gait_lua_check_member(L, 2, "collider", self.world);
    gait_pose offset = {lua_isnoneornil(L, 3) ? GAIT_ZERO : gait_lua_check_position(L, 3, "offset"),
                        gait_lua_opt_rotation(L, 4, "rotation", GAIT_NO_ROTATION)};
    if (gait_entity_of(&self.scene->dynamics, id)->motion >= GAIT_BODY) {
        gait_lua_error(L, "`collider` cannot be a rigid body or a character");
    }
    if (self.scene->attachments.count >= GAIT_SCENE_MAX_ATTACHMENTS) {
        gait_lua_error(L, "a world can hold at most %d attachments", GAIT_SCENE_MAX_ATTACHMENTS);
    }
    gait_script_charge(L, PIECE_STEPS + 5 * self.scene->attachments.count);
    if (!gait_scene_attach(self.scene, self.walker->id, id, offset)) {
        gait_lua_error(L, "out of memory");
    }
    return 0;
}

/* character:detach(collider) */
static int detach(lua_State *L)
{
    gait_lua_character self = gait_lua_character_to_change(L, "detach");
    gait_collider_id id = gait_lua_check_member(L, 2, "collider", self.world);
    if (!gait_collider_equal(gait_world_find(self.scene->world, id)->traits.owner,
                             self.walker->id)) {
        gait_lua_error(L, "`collider` is not attached to this character");
    }
    gait_script_charge(L, PIECE_STEPS + 5 * self.scene->attachments.count);
    gait_scene_detach(self.scene, id);
    return 0;
}

static gait_pose blended_pose(gait_lua_character self)
{
    return gait_scene_blended_pose(self.scene, self.walker->id, self.world->blend);
}

static int get_position(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_lua_push_vec3(L, self.world->blend < 1.0 ? blended_pose(self).position
                                                  : self.walker->state->position);
    return 1;
}

static int get_basis(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_pose before = {GAIT_ZERO, self.walker->previous_basis};
    gait_pose now = {GAIT_ZERO, self.walker->state->basis};
    gait_lua_push_quat(L, gait_pose_blend(before, now, self.world->blend).rotation);
    return 1;
}

static int get_ground(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_collider_id ground = self.walker->state->ground;
    if (!gait_world_find(self.scene->world, ground)) ground = (gait_collider_id){0};
    gait_lua_push_collider(L, self.scene, ground);
    return 1;
}

static int get_ground_velocity(lua_State *L)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_lua_push_vec3(L, gait_walker_ground_velocity(&self.scene->dynamics, self.walker));
    return 1;
}

static int push_contacts(lua_State *L, bool only_bodies)
{
    gait_lua_character self = gait_lua_check_character(L);
    gait_contact contacts[GAIT_MAX_CONTACTS];
    size_t count = gait_character_contacts(self.walker->character, contacts);
    lua_createtable(L, only_bodies ? 0 : (int)count, 0);
    lua_Integer listed = 0;
    for (size_t i = 0; i < count; i++) {
        if (!gait_world_find(self.scene->world, contacts[i].collider)) continue;
        if (only_bodies && !gait_scene_is_body(self.scene, contacts[i].collider)) continue;
        gait_lua_push_contact(L, self.scene, &contacts[i]);
        lua_rawseti(L, -2, ++listed);
    }
    return 1;
}

static int get_contacts(lua_State *L)
{
    return push_contacts(L, false);
}

static int get_body_contacts(lua_State *L)
{
    return push_contacts(L, true);
}

#define GETTER(field, push, value)       \
    static int get_##field(lua_State *L) \
    {                                    \
        push(L, value);                  \
        return 1;                        \
    }

GETTER(rotation, gait_lua_push_quat, blended_pose(gait_lua_check_character(L)).rotation)
GETTER(velocity, gait_lua_push_vec3, gait_lua_check_character(L).walker->velocity)
GETTER(yaw, lua_pushnumber, gait_lua_check_character(L).walker->yaw)
GETTER(up, gait_lua_push_vec3, state_of_self(L)->up)
GETTER(ground_normal, gait_lua_push_vec3, state_of_self(L)->ground_normal)
GETTER(grounded, lua_pushboolean, state_of_self(L)->grounded)
GETTER(crushed, lua_pushboolean, state_of_self(L)->crushed)
GETTER(shape, lua_pushstring, gait_character_shape_names[state_of_self(L)->shape])
GETTER(radius, lua_pushnumber, state_of_self(L)->radius)
GETTER(height, lua_pushnumber, state_of_self(L)->height)
GETTER(skin, lua_pushnumber, state_of_self(L)->skin)
GETTER(step, lua_pushnumber, state_of_self(L)->step)
GETTER(slope, lua_pushnumber, state_of_self(L)->slope)

static int set_yaw(lua_State *L)
{
    gait_walker *walker = to_set(L);
    walker->yaw = gait_lua_check_number(L, 3, "yaw");
    gait_lua_bring_attachments(L, gait_lua_check_character(L));
    return 0;
}

static int set_step(lua_State *L)
{
    const gait_walker *walker = to_set(L);
    double step = gait_lua_check_length(L, 3, "step");
    if (!gait_character_set_step(walker->character, step)) {
        gait_lua_error(L, "`step` cannot be as high as %g", step);
    }
    return 0;
}

static int set_slope(lua_State *L)
{
    const gait_walker *walker = to_set(L);
    gait_character_set_slope(walker->character, gait_lua_check_range(L, 3, "slope", 0.0, 90.0));
    return 0;
}

static const gait_lua_field FIELDS[] = {
    {"position", get_position, NULL},
    {"rotation", get_rotation, NULL},
    {"velocity", get_velocity, NULL},
    {"up", get_up, NULL},
    {"basis", get_basis, NULL},
    {"yaw", get_yaw, set_yaw},
    {"grounded", get_grounded, NULL},
    {"ground", get_ground, NULL},
    {"ground_normal", get_ground_normal, NULL},
    {"ground_velocity", get_ground_velocity, NULL},
    {"contacts", get_contacts, NULL},
    {"body_contacts", get_body_contacts, NULL},
    {"crushed", get_crushed, NULL},
    {"shape", get_shape, NULL},
    {"radius", get_radius, NULL},
    {"height", get_height, NULL},
    {"skin", get_skin, NULL},
    {"step", get_step, set_step},
    {"slope", get_slope, set_slope},
    {"on_hit", gait_lua_get_callback, gait_lua_set_callback},
    {NULL, NULL, NULL},
};

static const luaL_Reg METHODS[] = {
    {"move", move},
    {"move_along", move_along},
    {"simple_move", simple_move},
    {"snap_down", snap_down},
    {"probe_down", probe_down},
    {"probe_ahead", probe_ahead},
    {"check_around", check_around},
    {"clip", clip},
    {"translate", translate},
    {"teleport", teleport},
    {"set_height", set_height},
    {"set_up", set_up},
    {"attach", attach},
    {"detach", detach},
    {NULL, NULL},
};

static const gait_lua_members *const MORE[] = {&gait_lua_own_move_members, NULL};

const gait_lua_type gait_lua_character_type = {
    .name = "character",
    .class_name = "gait.Character",
    .base = &gait_lua_character_handle_type,
    .fields = FIELDS,
    .methods = METHODS,
    .more_members = MORE,
    .user_values = GAIT_COLLIDER_USER_VALUES,
};
