gait_layer(render gait_model dep::glad dep::cglm dep::stb)
target_link_libraries(gait_render PRIVATE dep::meshoptimizer)
