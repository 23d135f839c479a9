gait_layer(render gait_assets)
