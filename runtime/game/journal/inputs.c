#include "game/journal/inputs.h"

#include <string.h>

gait_record gait_input_encode(const gait_action_names *actions, const gait_input *before,
                              const gait_input *input, gait_toggled_names *names)
{
    gait_record record = {.kind = GAIT_RECORD_TICK,
                          .data = names->bytes,
                          .axes = {input->move_x, input->move_y, input->yaw, input->pitch}};
    const double old[] = {before->move_x, before->move_y, before->yaw, before->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (gait_double_to_bits(old[axis]) != gait_double_to_bits(record.axes[axis])) {
            record.changed_axes |= 1u << axis;
        }
    }
    gait_actions toggled = before->down ^ input->down;
    for (int action = 0; action < actions->count && toggled >> action; action++) {
        if (!(toggled & gait_action_bit(action))) continue;
        size_t size = strlen(actions->names[action]) + 1;
        memcpy(names->bytes + record.size, actions->names[action], size);
        record.size += size;
    }
    return record;
}

bool gait_input_decode(gait_action_names *actions, const gait_record *record, gait_input *input,
                       gait_error *error)
{
    double *axes[] = {&input->move_x, &input->move_y, &input->yaw, &input->pitch};
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (record->changed_axes >> axis & 1) *axes[axis] = record->axes[axis];
    }
    for (size_t at = 0; at < record->size; at += strlen(record->data + at) + 1) {
        int action = gait_action_add(actions, record->data + at, error);
        if (action < 0) return false;
        input->down ^= gait_action_bit(action);
    }
    return true;
}
