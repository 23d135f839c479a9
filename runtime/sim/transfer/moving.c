#include "sim/transfer/moving.h"

enum { MOST_BODY_CONTACTS = 256 };

/* Well above what a step can leave, and far from overflowing in the next. */
static const double MOST_SPEED = 1e12, MOST_FORCE = 1e30, MOST_ARM = 1e4;

static void code_pose(gait_coder *coder, gait_pose *pose)
{
    gait_code_vec3(coder, &pose->position, GAIT_MAX_REACH);
    gait_code_rotation(coder, &pose->rotation);
}

static void code_platform(gait_coder *coder, gait_pose pose, gait_platform *platform)
{
    bool is_settled = memcmp(&pose, &platform->reached, sizeof pose) == 0 && /* NOLINT: bits */
                      memcmp(&pose, &platform->target, sizeof pose) == 0;    /* NOLINT */
    gait_code_flags(coder, (bool *[]){&platform->moving, &is_settled}, 2);
    if (is_settled) {
        platform->reached = platform->target = pose;
    } else {
        code_pose(coder, &platform->reached);
        code_pose(coder, &platform->target);
    }
    gait_code_vec3(coder, &platform->velocity.linear, MOST_SPEED);
    gait_code_vec3(coder, &platform->velocity.angular, MOST_SPEED);
}

/* What the solver starts from in the next step. */
static void code_contact(gait_transfer *t, gait_cached_contact *contact)
{
    gait_coder *coder = &t->coder;
    gait_code_collider(t, &contact->other, GAIT_MAY_LACK);
    gait_code_vec3(coder, &contact->normal, 2.0);
    contact->count =
        (int)gait_code_count(coder, (size_t)contact->count, GAIT_CONSTRAINT_POINTS, "points");
    for (int i = 0; i < contact->count; i++) {
        gait_code_vec3(coder, &contact->arms[i], MOST_ARM);
        gait_code_number(coder, &contact->forces.normal[i], -MOST_FORCE, MOST_FORCE);
    }
    gait_code_vec3(coder, &contact->forces.friction, MOST_FORCE);
    gait_code_vec3(coder, &contact->forces.rolling, MOST_FORCE);
}

static void code_body(gait_transfer *t, gait_body *body)
{
    gait_coder *coder = &t->coder;
    gait_code_flags(coder, (bool *[]){&body->asleep}, 1);
    gait_code_vec3(coder, &body->velocity.linear, 2.0 * GAIT_MAX_BODY_SPEED);
    gait_code_vec3(coder, &body->velocity.angular, 2.0 * GAIT_MAX_BODY_SPIN);
    gait_code_vec3(coder, &body->force, MOST_FORCE);
    gait_code_vec3(coder, &body->torque, MOST_FORCE);
    gait_code_vec3(coder, &body->deck_velocity, MOST_SPEED);
    gait_code_number(coder, &body->mass, GAIT_MIN_MASS, GAIT_MAX_MASS);
    gait_code_number(coder, &body->drag, 0.0, 1000.0);
    gait_code_number(coder, &body->rolling_friction, 0.0, 10.0);
    gait_code_number(coder, &body->gravity_scale, -100.0, 100.0);
    gait_code_number(coder, &body->time_at_rest, 0.0, MOST_SPEED);
    gait_code_vec3(coder, &body->strayed, MOST_SPEED);
    gait_code_vec3(coder, &body->twisted, MOST_SPEED);

    size_t count =
        gait_code_count(coder, body->contacts.count, MOST_BODY_CONTACTS, "contacts on a body");
    for (size_t i = 0; i < count && gait_coder_is_well(coder); i++) {
        if (gait_coder_reads(coder) &&
            !gait_array_push(NULL, &body->contacts, (gait_cached_contact){.count = 0})) {
            gait_coder_fail(coder, GAIT_ERROR_MEMORY, "out of memory");
            return;
        }
        code_contact(t, &body->contacts.items[i]);
    }
}

static void code_record(gait_transfer *t, gait_moving_record *record)
{
    gait_coder *coder = &t->coder;
    code_pose(coder, &record->pose);
    if (record->kind != GAIT_MENTION_PLATFORM) {
        gait_code_flags(coder, (bool *[]){&record->trigger, &record->decoration, &record->visible},
                        3);
        gait_code_number(coder, &record->friction, 0.0, 100.0);
        gait_code_number(coder, &record->bounce, 0.0, 1.0);
        gait_coder_require(coder, !record->trigger || (record->kind != GAIT_MENTION_OWN_BODY &&
                                                       !record->decoration));
    }
    if (record->kind == GAIT_MENTION_OWN_BODY) {
        code_body(t, &record->body);
    } else if (record->kind != GAIT_MENTION_OWN_FIXED) {
        code_platform(coder, record->pose, &record->platform);
    }
}

static void capture(const gait_scene *scene, gait_moving_record *record)
{
    const gait_collider *collider = gait_world_find(scene->world, record->id);
    const gait_entity *entity = gait_entity_of(&scene->dynamics, record->id);
    record->pose = (gait_pose){collider->position, collider->rotation};
    record->trigger = collider->traits.trigger;
    record->decoration = collider->traits.decoration;
    record->visible = gait_scene_properties(scene, record->id)->appearance.visible;
    record->friction = entity->friction;
    record->bounce = entity->bounce;
    if (entity->motion == GAIT_PLATFORM)
        record->platform = *gait_platform_of(&scene->dynamics, record->id);
    if (entity->motion == GAIT_BODY) record->body = *gait_body_of(&scene->dynamics, record->id);
}

void gait_code_moving(gait_transfer *t, gait_moving_records *records)
{
    /* A body's contacts may add to the mentions. */
    for (size_t i = 0; i < t->mentions.count && gait_coder_is_well(&t->coder); i++) {
        const gait_mention *mention = &t->mentions.items[i];
        if (mention->kind != GAIT_MENTION_PLATFORM && mention->kind < GAIT_MENTION_OWN_FIXED)
            continue;
        gait_moving_record record = {.id = mention->id, .kind = mention->kind};
        if (!gait_coder_reads(&t->coder)) {
            capture(t->scene, &record);
            code_record(t, &record);
        } else if (gait_array_push(NULL, records, record)) {
            code_record(t, &records->items[records->count - 1]);
        } else {
            gait_coder_fail(&t->coder, GAIT_ERROR_MEMORY, "out of memory");
        }
    }
}

bool gait_moving_reserve(gait_scene *scene, const gait_moving_records *records)
{
    for (size_t i = 0; i < records->count; i++) {
        const gait_moving_record *record = &records->items[i];
        if (!gait_world_find(scene->world, record->id)) continue;
        gait_body *body = gait_body_of(&scene->dynamics, record->id);
        if (body && !gait_array_reserve(&scene->world->allocator, &body->contacts,
                                        record->body.contacts.count)) {
            return false;
        }
    }
    return true;
}

static void apply_traits(gait_scene *scene, const gait_moving_record *record)
{
    gait_collider_traits traits = gait_world_find(scene->world, record->id)->traits;
    if (traits.trigger != record->trigger || traits.decoration != record->decoration) {
        traits.trigger = record->trigger;
        traits.decoration = record->decoration;
        gait_dynamics_set_traits(&scene->dynamics, record->id, &traits);
    }
    gait_scene_properties(scene, record->id)->appearance.visible = record->visible;
    gait_entity_of(&scene->dynamics, record->id)->friction = record->friction;
    gait_entity_of(&scene->dynamics, record->id)->bounce = record->bounce;
}

static void apply_body(gait_body *body, const gait_moving_record *record, bool has_moved)
{
    gait_body before = *body;
    *body = record->body;
    body->id = before.id;
    body->stirred = true;
    body->previous = has_moved ? record->pose : before.previous;
    body->inner_radius = before.inner_radius;
    body->outer_radius = before.outer_radius;
    body->contacts = before.contacts;
    body->contacts.count = record->body.contacts.count;
    for (size_t i = 0; i < body->contacts.count; i++)
        body->contacts.items[i] = record->body.contacts.items[i];
}

void gait_moving_apply(gait_scene *scene, const gait_moving_records *records)
{
    gait_dynamics *dynamics = &scene->dynamics;
    for (size_t i = 0; i < records->count; i++) {
        const gait_moving_record *record = &records->items[i];
        if (gait_world_find(scene->world, record->id) && record->kind != GAIT_MENTION_PLATFORM)
            apply_traits(scene, record);
    }
    /* Afterwards, and not by teleporting: both of those wake bodies. */
    for (size_t i = 0; i < records->count; i++) {
        const gait_moving_record *record = &records->items[i];
        if (!gait_world_find(scene->world, record->id)) continue;
        bool has_moved = !gait_pose_equal(gait_dynamics_pose(dynamics, record->id), record->pose);
        gait_dynamics_set_pose(dynamics, record->id, record->pose);
        gait_body *body = gait_body_of(dynamics, record->id);
        if (body) apply_body(body, record, has_moved);
        gait_platform *platform = gait_platform_of(dynamics, record->id);
        if (!platform) continue;
        if (has_moved) platform->previous = record->platform.reached;
        platform->reached = record->platform.reached;
        platform->target = record->platform.target;
        platform->velocity = record->platform.velocity;
        platform->moving = record->platform.moving;
    }
}

void gait_moving_free(gait_moving_records *records)
{
    for (size_t i = 0; i < records->count; i++)
        gait_array_free(NULL, &records->items[i].body.contacts);
    gait_array_free(NULL, records);
}
