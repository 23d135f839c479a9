gait_layer(platform gait_render)
