gait_layer(import gait_model dep::stb dep::sndfile dep::assimp dep::minizip dep::jansson)
target_link_libraries(gait_import PRIVATE dep::draco dep::meshoptimizer dep::webp)
