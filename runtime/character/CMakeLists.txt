gait_layer(character gait_collision)
