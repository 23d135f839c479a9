#include "sim/transfer/actor.h"

static void code_actions(gait_coder *coder, const gait_action_order *order, gait_actions *actions)
{
    uint64_t bits = 0;
    for (int i = 0; i < order->count; i++) bits |= (*actions >> order->numbers[i] & 1) << i;
    gait_code_whole(coder, &bits);
    *actions = 0;
    for (int i = 0; i < order->count; i++) *actions |= (bits >> i & 1) << order->numbers[i];
}

static void code_input(gait_coder *coder, const gait_action_order *order, gait_input *input)
{
    gait_code_number(coder, &input->move_x, -1.0, 1.0);
    gait_code_number(coder, &input->move_y, -1.0, 1.0);
    gait_code_finite(coder, &input->yaw);
    gait_code_finite(coder, &input->pitch);
    code_actions(coder, order, &input->down);
}

static void code_short_text(gait_coder *coder, char text[GAIT_ANIMATOR_TEXT_SIZE])
{
    const char *coded = text;
    gait_code_text(coder, &coded, GAIT_ANIMATOR_TEXT_SIZE);
    memmove(text, coded, strlen(coded) + 1);
}

static void code_animator_value(gait_coder *coder, gait_animator_value *value)
{
    bool is_text = value->type == LUA_TSTRING, is_boolean = value->type == LUA_TBOOLEAN;
    code_short_text(coder, value->name);
    gait_code_flags(coder, (bool *[]){&is_text, &is_boolean}, 2);
    value->type = is_text ? LUA_TSTRING : is_boolean ? LUA_TBOOLEAN : LUA_TNUMBER;
    if (is_text) {
        code_short_text(coder, value->text);
    } else {
        gait_code_finite(coder, &value->number);
    }
}

void gait_code_actor(gait_transfer *t, const gait_action_names *names, gait_actor_record *record)
{
    gait_coder *coder = &t->coder;
    gait_actor *actor = &record->actor;
    *actor = *t->player;
    record->input = *actor->input;
    gait_action_order order = gait_actions_in_order(names, actor->style->actions);

    gait_code_flags(
        coder, (bool *[]){&actor->steers, &actor->must_respawn, &actor->failed, &actor->must_start},
        4);
    code_input(coder, &order, &actor->fed);
    code_input(coder, &order, &record->input.now);
    code_actions(coder, &order, &record->input.before);
    gait_code_finite(coder, &actor->eye);
    gait_code_finite(coder, &actor->previous_eye);
    gait_code_vec3(coder, &actor->spawn, GAIT_MAX_COORDINATE);
    gait_code_finite(coder, &actor->spawn_yaw);
    gait_code_bits(coder, &actor->random.state, 8);

    record->animator_count =
        gait_code_count(coder, actor->animator.count, GAIT_MAX_ANIMATOR_VALUES, "animator values");
    for (size_t i = 0; i < record->animator_count; i++) {
        record->animator[i] =
            gait_coder_reads(coder) ? (gait_animator_value){.type = 0} : actor->animator.items[i];
        code_animator_value(coder, &record->animator[i]);
    }
}

bool gait_actor_record_reserve(const gait_transfer *t, const gait_actor_record *record)
{
    return gait_array_reserve(&t->scene->world->allocator, &t->player->animator,
                              record->animator_count);
}

void gait_actor_record_apply(const gait_transfer *t, const gait_actor_record *record)
{
    gait_actor *player = t->player;
    const gait_actor *read = &record->actor;
    player->steers = read->steers;
    player->must_respawn = read->must_respawn;
    player->failed = read->failed;
    player->must_start = read->must_start;
    player->fed = read->fed;
    player->input->now = record->input.now;
    player->input->before = record->input.before;
    player->eye = read->eye;
    player->previous_eye = read->previous_eye;
    player->spawn = read->spawn;
    player->spawn_yaw = read->spawn_yaw;
    player->random = read->random;
    player->animator.count = record->animator_count;
    for (size_t i = 0; i < record->animator_count; i++)
        player->animator.items[i] = record->animator[i];
}
