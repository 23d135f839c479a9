gait_layer(api gait_game)
