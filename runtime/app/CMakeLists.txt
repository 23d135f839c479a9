gait_layer(app gait_api gait_ui gait_platform)
