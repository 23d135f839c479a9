gait_layer(game gait_dynamics gait_assets gait_script)
