#include "game/journal/inputs.h"

#include <string.h>

static size_t write_names(const gait_action_names *actions, gait_actions toggled, char *names)
{
    size_t total = 0;
    for (int action = 0; action < actions->count && toggled >> action; action++) {
        if (!(toggled & gait_action_bit(action))) continue;
        size_t size = strlen(actions->names[action]) + 1;
        memcpy(names + total, actions->names[action], size);
        total += size;
    }
    return total;
}

void gait_input_encode(const gait_action_names *actions, const gait_input *before,
                       const gait_input *input, const gait_look *look, gait_toggled_names *names,
                       gait_record *record)
{
    *record =
        (gait_record){.kind = GAIT_RECORD_TICK,
                      .data = names->of_tick,
                      .size = write_names(actions, before->down ^ input->down, names->of_tick),
                      .axes = {input->move_x, input->move_y, input->yaw, input->pitch},
                      .look = *look,
                      .look_names = names->of_frames};
    const double old[] = {before->move_x, before->move_y, before->yaw, before->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (gait_double_to_bits(old[axis]) != gait_double_to_bits(record->axes[axis])) {
            record->changed_axes |= 1u << axis;
        }
    }
    if (look->framed) {
        record->look_names_size =
            write_names(actions, look->input.down ^ input->down, names->of_frames);
    }
}

static bool toggle(gait_action_names *actions, const char *names, size_t size, gait_actions *down,
                   gait_error *error)
{
    for (size_t at = 0; at < size; at += strlen(names + at) + 1) {
        int action = gait_action_add(actions, names + at, error);
        if (action < 0) return false;
        *down ^= gait_action_bit(action);
    }
    return true;
}

bool gait_input_decode(gait_action_names *actions, gait_record *record, gait_input *input,
                       gait_error *error)
{
    double *axes[] = {&input->move_x, &input->move_y, &input->yaw, &input->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (record->changed_axes >> axis & 1) *axes[axis] = record->axes[axis];
    }
    if (!toggle(actions, record->data, record->size, &input->down, error)) return false;
    record->look.input.down = input->down;
    return toggle(actions, record->look_names, record->look_names_size, &record->look.input.down,
                  error);
}

static gait_actions after_move(gait_actions down, uint64_t tick, gait_press_move move)
{
    gait_actions bit = gait_action_bit(move.action);
    if (tick >= move.to.first && tick <= move.to.last) return down | bit;
    return tick >= move.from.first && tick <= move.from.last ? down & ~bit : down;
}

bool gait_inputs_move_press(gait_action_names *actions, gait_text *records, uint64_t tick,
                            gait_actions down, gait_press_move move, gait_error *error)
{
    gait_input old = {.down = down};
    gait_text moved = {0};
    bool ok = true;
    gait_record record;
    for (size_t at = 0; ok && gait_record_next(records, &at, &record);) {
        gait_toggled_names names;
        if (record.kind == GAIT_RECORD_TICK) {
            ok = gait_input_decode(actions, &record, &old, error);
            gait_actions before = down;
            down = after_move(old.down, ++tick, move);
            record.data = names.of_tick;
            record.size = write_names(actions, before ^ down, names.of_tick);
            /* The camera gets the press at its new place too. */
            gait_actions of_frames = after_move(record.look.input.down, tick, move);
            record.look_names = names.of_frames;
            record.look_names_size = write_names(actions, of_frames ^ down, names.of_frames);
        }
        gait_record_write(&moved, &record);
    }
    ok = ok && (!moved.failed || gait_fail_memory(error));
    gait_text_free(ok ? records : &moved);
    if (ok) *records = moved;
    return ok;
}
