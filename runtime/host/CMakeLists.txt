gait_layer(host gait_view)
