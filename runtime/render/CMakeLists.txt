gait_layer(render gait_model dep::glad dep::cglm dep::stb)
