gait_layer(cli gait_app)
