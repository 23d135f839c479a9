pkg_check_modules(ASSET_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL stb assimp jansson)
gait_layer(import gait_model PkgConfig::ASSET_LIBRARIES)
