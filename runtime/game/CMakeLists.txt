pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)
gait_layer(game gait_view gait_import PkgConfig::ZSTD)
