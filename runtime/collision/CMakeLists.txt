gait_layer(collision gait_base)
