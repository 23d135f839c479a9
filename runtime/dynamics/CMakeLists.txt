gait_layer(dynamics gait_character)
