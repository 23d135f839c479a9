gait_layer(game gait_view gait_import dep::zstd)
