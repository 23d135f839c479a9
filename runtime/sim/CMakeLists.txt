gait_layer(sim gait_dynamics gait_model gait_script)
