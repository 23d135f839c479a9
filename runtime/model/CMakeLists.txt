gait_layer(model gait_base)
