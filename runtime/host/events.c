#include "host/events.h"

#include "sim/handles/extras.h"
#include "sim/scene/entities.h"
#include "sim/step.h"
#include <stdio.h>
#include <string.h>

_Static_assert(GAIT_HOST_GIZMO_LINE == (int)GAIT_GIZMO_LINE &&
                   GAIT_HOST_GIZMO_TEXT == (int)GAIT_GIZMO_TEXT,
               "the kinds of gizmo are the simulation's");

/* What an actor does is reported for the player that owns it. */
static uint32_t player_numbered(const gait_host *host, uint32_t owner)
{
    const gait_actors *actors = gait_sim_actors(host->sim);
    while (gait_owner_is_scripted(owner)) {
        const gait_actor *made = gait_actor_find(actors, owner);
        if (!made || !gait_actor_walker(actors, made)) return 0;
        owner = gait_scene_properties(actors->scene, made->id)->owner;
    }
    const gait_actor *actor = gait_owner_is_player(owner) ? gait_actor_find(actors, owner) : NULL;
    return actor ? actor->label : 0;
}

static uint32_t running_player(const gait_host *host)
{
    return host->framing ? host->framing : player_numbered(host, gait_sim_scene(host->sim)->owner);
}

static void add(gait_host *host, gait_host_event event)
{
    event.tick = gait_sim_now(host->sim)->ticks;
    event.replayed = !host->framing && event.tick < host->latest_tick + host->stepping;
    gait_outbox_add(&host->outbox, event);
}

/* ---- What scripts say, draw, sound and push ---- */

static void take_line(void *user, gait_line_kind kind, const char *text)
{
    if (kind == GAIT_LINE_PRINT) fprintf(stderr, "%s\n", text);
    add(user,
        (gait_host_event){.kind = GAIT_HOST_LOG, .player = running_player(user), .text = text});
}

static void take_gizmo(void *user, const gait_gizmo *gizmo)
{
    gait_host *host = user;
    if (!gizmo->always) return;
    gait_outbox_add_gizmo(&host->outbox,
                          (gait_queued_gizmo){*gizmo, running_player(host), host->framing != 0});
}

static void take_sound(void *user, const char *script, const gait_sound_request *request)
{
    gait_host *host = user;
    gait_host_event event = {.kind = GAIT_HOST_SOUND,
                             .player = running_player(host),
                             .placed = request->placed,
                             .text = gait_host_sources_sound(&host->files, script, request->name),
                             .position = request->position,
                             .volume = request->volume,
                             .pitch = request->pitch};
    gait_error missing;
    if (!event.text) {
        gait_error_set(&missing, GAIT_ERROR_FILE, "%s: the sound `%s` is not in its folder", script,
                       request->name);
        event = (gait_host_event){
            .kind = GAIT_HOST_LOG, .player = event.player, .text = missing.message};
    }
    add(host, event);
}

static void take_impulse(void *user, const gait_impulse *impulse)
{
    add(user, (gait_host_event){.kind = GAIT_HOST_IMPULSE,
                                .player = running_player(user),
                                .other = gait_host_object_of(user, impulse->body),
                                .position = impulse->point,
                                .impulse = impulse->linear,
                                .angular_impulse = impulse->angular});
}

/* The solver treats the host's body as immovable. A real one gives way, so it takes only the share
 * of the impulse that the two masses give it. */
static void take_bump(void *user, const gait_bump *bump)
{
    gait_host *host = user;
    const gait_scene *scene = gait_sim_scene(host->sim);
    double mass = gait_scene_properties(scene, bump->platform)->outside_mass;
    if (mass == 0.0) return;
    double share = mass / (mass + gait_body_of(&scene->dynamics, bump->body)->mass);
    uint32_t owner = gait_scene_properties(scene, bump->body)->owner;
    add(host, (gait_host_event){.kind = GAIT_HOST_IMPULSE,
                                .player = player_numbered(host, owner),
                                .other = gait_host_object_of(host, bump->platform),
                                .position = bump->point,
                                .impulse = v3_scale(bump->impulse, share)});
}

gait_output gait_host_output(gait_host *host)
{
    return (gait_output){take_line, take_gizmo, take_sound, host, take_impulse};
}

/* ---- What happens to players ---- */

static const char *name_of(const gait_scene *scene, gait_collider_id id)
{
    if (gait_world_find(scene->world, id)) return gait_scene_properties(scene, id)->name;
    const gait_destroyed *destroyed = gait_scene_destroyed(scene, id);
    return destroyed ? destroyed->name : NULL;
}

static void add_touch(gait_host *host, uint32_t kind, uint32_t player, gait_collider_id other)
{
    add(host, (gait_host_event){.kind = kind,
                                .player = player,
                                .other = gait_host_object_of(host, other),
                                .text = name_of(gait_sim_scene(host->sim), other)});
}

void gait_host_report_exits(gait_host *host, const gait_actor *actor)
{
    const gait_events *events = &gait_sim_scene(host->sim)->dynamics.events;
    for (size_t i = 0; actor->style && i < events->touches.count; i++) {
        const gait_touching_pair *touch = &events->touches.items[i];
        int side = gait_collider_equal(touch->ids[1], actor->id);
        if (!gait_collider_equal(touch->ids[side], actor->id) || !touch->entered[side]) continue;
        add_touch(host, touch->trigger ? GAIT_HOST_TRIGGER_EXIT : GAIT_HOST_TOUCH_EXIT,
                  actor->label, touch->ids[!side]);
    }
}

/* The character that entered the pad is on top of the stack. */
static void launch_from_pad(lua_State *L, gait_collider_id pad)
{
    int character = lua_gettop(L);
    if (gait_lua_push_extra(L, gait_lua_only_world(L), pad, "data") == LUA_TTABLE &&
        lua_getfield(L, -1, "launch") == LUA_TUSERDATA &&
        gait_lua_test(L, -1, &gait_lua_vec3_type) &&
        lua_getfield(L, character, "launch") == LUA_TFUNCTION) {
        lua_pushvalue(L, character);
        lua_pushvalue(L, -3);
        lua_call(L, 2, 0);
    }
    lua_settop(L, character);
}

static void take_event(void *user, lua_State *L, const gait_event *event)
{
    gait_host *host = user;
    const gait_scene *scene = gait_sim_scene(host->sim);
    uint32_t number = gait_scene_properties(scene, event->self)->actor;
    if (number == 0 && gait_world_find(scene->world, event->other)) launch_from_pad(L, event->self);
    if (!gait_owner_is_player(number) || !(host->supervisor.events & GAIT_EVENT_BIT(event->kind)))
        return;

    static const uint32_t KINDS[] = {[GAIT_COLLISION_ENTER] = GAIT_HOST_TOUCH_ENTER,
                                     [GAIT_COLLISION_EXIT] = GAIT_HOST_TOUCH_EXIT,
                                     [GAIT_TRIGGER_ENTER] = GAIT_HOST_TRIGGER_ENTER,
                                     [GAIT_TRIGGER_EXIT] = GAIT_HOST_TRIGGER_EXIT};
    add_touch(host, KINDS[event->kind], player_numbered(host, number), event->other);
}

static void take_respawn(void *user, const gait_actor *actor)
{
    if (!gait_owner_is_player(actor->number) || !actor->style) return;
    add(user, (gait_host_event){
                  .kind = GAIT_HOST_RESPAWN, .player = actor->label, .position = actor->spawn});
}

void gait_host_report_failure(gait_host *host, uint32_t player, const gait_error *error)
{
    add(host,
        (gait_host_event){.kind = GAIT_HOST_FAILURE, .player = player, .text = error->message});
}

static void take_failure(void *user, uint32_t owner, const gait_error *error)
{
    gait_host *host = user;
    if (host->first_failure.status == GAIT_OK) host->first_failure = *error;
    gait_host_report_failure(host, player_numbered(host, owner), error);
}

void gait_host_supervise(gait_host *host)
{
    unsigned events = GAIT_EVENT_BIT(GAIT_COLLISION_ENTER) | GAIT_EVENT_BIT(GAIT_COLLISION_EXIT) |
                      GAIT_EVENT_BIT(GAIT_TRIGGER_ENTER) | GAIT_EVENT_BIT(GAIT_TRIGGER_EXIT);
    host->supervisor =
        (gait_supervisor){events, take_event, take_respawn, take_failure, .user = host};
    gait_sim_supervise(host->sim, &host->supervisor);
    gait_dynamics *dynamics = &gait_sim_scene(host->sim)->dynamics;
    dynamics->bumped = take_bump;
    dynamics->bumped_user = host;
}

/* ---- gait/host/events.h ---- */

bool gait_host_take_event(gait_host *host, gait_host_event *event)
{
    return host && event && gait_outbox_take(&host->outbox, event);
}

uint32_t gait_host_gizmos(const gait_host *host, gait_host_gizmo *gizmos, uint32_t capacity)
{
    if (!host) return 0;
    for (size_t i = 0; gizmos && i < host->outbox.gizmos.count && i < capacity; i++) {
        const gait_queued_gizmo *queued = &host->outbox.gizmos.items[i];
        const gait_gizmo *gizmo = &queued->gizmo;
        gizmos[i] = (gait_host_gizmo){gizmo->kind, queued->player, gizmo->a,
                                      gizmo->b,    gizmo->radius,  .text = gizmo->text};
        memcpy(gizmos[i].color, gizmo->color, sizeof gizmo->color);
    }
    return (uint32_t)host->outbox.gizmos.count;
}
