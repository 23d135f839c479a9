pkg_check_modules(ASSET_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL stb sndfile assimp minizip jansson)
gait_layer(import gait_model PkgConfig::ASSET_LIBRARIES)

# Debian 13's pkg-config file for Draco has relative paths, and meshoptimizer has none.
find_package(draco CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET GLOBAL libwebp)
target_link_libraries(gait_import PRIVATE draco::draco meshoptimizer::meshoptimizer PkgConfig::WEBP)
