pkg_check_modules(ASSET_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL stb assimp jansson)
gait_layer(assets gait_base PkgConfig::ASSET_LIBRARIES)
