gait_layer(assets gait_base)
