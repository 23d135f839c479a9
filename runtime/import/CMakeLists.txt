pkg_check_modules(ASSET_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL stb sndfile assimp minizip jansson)
gait_layer(import gait_model PkgConfig::ASSET_LIBRARIES)

# The compressions of glTF, and WebP pictures. meshoptimizer has no pkg-config file.
pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET GLOBAL draco libwebp)
find_package(meshoptimizer CONFIG REQUIRED)
target_link_libraries(gait_import PRIVATE PkgConfig::DECODERS meshoptimizer::meshoptimizer)
