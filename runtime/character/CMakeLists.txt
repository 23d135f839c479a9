gait_layer(character gait_collision)
gait_kernels(gait_character)
