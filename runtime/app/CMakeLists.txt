gait_layer(app gait_game gait_ui gait_platform)
