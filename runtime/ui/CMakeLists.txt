gait_layer(ui gait_render gait_game dep::imgui)
