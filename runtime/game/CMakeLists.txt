gait_layer(game gait_dynamics gait_import gait_script)
