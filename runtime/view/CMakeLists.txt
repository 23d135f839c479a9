gait_layer(view gait_sim)
