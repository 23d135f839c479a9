gait_layer(character gait_collision)
gait_kernels(gait_character)

# Pairing up a vector's x and y costs more in shuffles and stalled loads than it saves.
target_compile_options(gait_character PRIVATE -fno-tree-slp-vectorize)
