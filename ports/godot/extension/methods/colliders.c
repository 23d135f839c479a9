#include <gait/query.h>

#include "methods.h"

enum { MAX_NEAR = 512 };

static godot_variant from_id(gait_collider_id id)
{
    return from_int((int64_t)((uint64_t)id.generation << 32 | id.slot));
}

static gait_collider_id id_argument(const method_call *call)
{
    uint64_t bits = (uint64_t)to_int(call->arguments[0]);
    return (gait_collider_id){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

static gait_host_pose pose_arguments(const method_call *call)
{
    return (gait_host_pose){to_vec3(call->arguments[1]), to_quat(call->arguments[2])};
}

static gait_host_value to_value(method_call *call, const godot_variant *name,
                                const godot_variant *from)
{
    gait_host_value value = {.name = hold_text(call, name), .number = to_float(from)};
    switch (godot.variant_get_type(from)) {
    case GODOT_BOOL: value.type = GAIT_HOST_BOOLEAN, value.number = to_bool(from); break;
    case GODOT_STRING: value.type = GAIT_HOST_TEXT, value.text = hold_text(call, from); break;
    case GODOT_VECTOR3: value.type = GAIT_HOST_VECTOR, value.vector = to_vec3(from); break;
    default: value.type = GAIT_HOST_NUMBER;
    }
    return value;
}

static const gait_host_value *to_values(method_call *call, const godot_variant *data,
                                        uint32_t *count)
{
    const godot_variant *names = hold(call, call_bare(data, "keys"));
    *count = (uint32_t)length_of(names);
    gait_host_value *values = hold_memory(call, *count, sizeof *values);
    if (!values) *count = 0;
    for (uint32_t i = 0; i < *count; i++) {
        const godot_variant *name = hold(call, look_up(names, from_int(i)));
        values[i] = to_value(call, name, field(call, data, hold_text(call, name)));
    }
    return values;
}

/* Gives its id, or 0. A mesh has three `vertices` for each triangle. */
static godot_variant add_collider(method_call *call)
{
    const godot_variant *from = call->arguments[0];
    const char *layer = hold_text(call, field(call, from, "layer"));
    gait_host_collider_desc desc = {
        .shape = (uint32_t)to_int(field(call, from, "shape")),
        .motion = (uint32_t)to_int(field(call, from, "motion")),
        .pose = pose_arguments(call),
        .size = to_vec3(field(call, from, "size")),
        .radius = to_float(field(call, from, "radius")),
        .height = to_float(field(call, from, "height")),
        .pieces = (uint32_t)to_int(field(call, from, "pieces")),
        .trigger = to_bool(field(call, from, "trigger")),
        .mass = to_float(field(call, from, "mass")),
        .name = hold_text(call, field(call, from, "name")),
        .layer = *layer ? layer : NULL,
        .user = (uint64_t)to_int(field(call, from, "user")),
    };
    desc.vertices = to_points(field(call, from, "vertices"), &desc.vertex_count);
    desc.data = to_values(call, field(call, from, "data"), &desc.data_count);

    gait_collider_id id;
    if (!gait_host_add_collider(call->host, &desc, &id, call->error)) return from_int(0);
    call->self->added++;
    return from_id(id);
}

static godot_variant remove_collider(method_call *call)
{
    gait_collider_id id = id_argument(call);
    bool removed = gait_host_remove_collider(call->host, &id);
    call->self->added -= removed;
    return from_bool(removed);
}

static godot_variant move_collider(method_call *call)
{
    gait_collider_id id = id_argument(call);
    gait_host_pose pose = pose_arguments(call);
    return from_bool(gait_host_move_collider(call->host, &id, &pose, call->error));
}

static godot_variant teleport_collider(method_call *call)
{
    gait_collider_id id = id_argument(call);
    gait_host_pose pose = pose_arguments(call);
    return from_bool(gait_host_teleport_collider(call->host, &id, &pose, call->error));
}

static godot_variant set_collider_data(method_call *call)
{
    gait_collider_id id = id_argument(call);
    uint32_t count;
    const gait_host_value *data = to_values(call, call->arguments[1], &count);
    return from_bool(gait_host_set_collider_data(call->host, &id, data, count, call->error));
}

/* The `user` of each collider or trigger within a radius. */
static godot_variant users_near(method_call *call)
{
    gait_sphere sphere = {to_vec3(call->arguments[0]), to_float(call->arguments[1])};
    gait_collider_id found[MAX_NEAR];
    size_t count = gait_world_overlap_sphere(gait_host_world(call->host), sphere,
                                             &(gait_filter){.triggers = true}, found, MAX_NEAR);
    godot_variant users = empty(GODOT_ARRAY);
    gait_host_collider_info info;
    for (size_t i = 0; i < count && i < MAX_NEAR; i++) {
        if (!gait_host_get_collider(call->host, &found[i], &info)) continue;
        append(&users, from_int((int64_t)info.object.user));
    }
    return users;
}

static godot_variant from_collider(const gait_host_collider_info *info)
{
    godot_variant collider = empty(GODOT_DICTIONARY);
    put(&collider, "id", from_id(info->object.id));
    put(&collider, "shape", from_int(info->shape));
    put(&collider, "position", from_vec3(info->pose.position));
    put(&collider, "rotation", from_quat(info->pose.rotation));
    put(&collider, "size", from_vec3(info->size));
    put(&collider, "radius", from_float(info->radius));
    put(&collider, "height", from_float(info->height));
    put(&collider, "color", from_color(info->color));
    return collider;
}

/* The visible things that styles have made, such as bullets. */
static godot_variant scripted_colliders(method_call *call)
{
    godot_variant colliders = empty(GODOT_ARRAY);
    if (gait_world_count(gait_host_world(call->host)) == call->self->added) return colliders;
    gait_host_collider_info info;
    for (gait_collider_id id = {0}; gait_host_next_collider(call->host, &id);) {
        if (gait_host_get_collider(call->host, &id, &info) && info.scripted && info.visible)
            append(&colliders, from_collider(&info));
    }
    return colliders;
}

/* clang-format off */
#define ID {"id", GODOT_INT}
#define POSE {"position", GODOT_VECTOR3}, {"rotation", GODOT_QUATERNION}
const host_method collider_methods[] = {
    {"add_collider", add_collider, GODOT_INT, {{"collider", GODOT_DICTIONARY}, POSE}},
    {"remove_collider", remove_collider, GODOT_BOOL, {ID}},
    {"move_collider", move_collider, GODOT_BOOL, {ID, POSE}},
    {"teleport_collider", teleport_collider, GODOT_BOOL, {ID, POSE}},
    {"set_collider_data", set_collider_data, GODOT_BOOL, {ID, {"data", GODOT_DICTIONARY}}},
    {"users_near", users_near, GODOT_ARRAY, {{"center", GODOT_VECTOR3}, {"radius", GODOT_FLOAT}}},
    {"scripted_colliders", scripted_colliders, GODOT_ARRAY, {{0}}},
    {0},
};
/* clang-format on */
