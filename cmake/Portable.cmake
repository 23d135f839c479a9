# The program of the Linux tarball, which needs only the C library to start.
target_link_options(gait PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)

# A graphics driver would bind to our copies of zlib, zstd and the C++ library if it could see them.
# So only Lua is shown, for native modules.
set_target_properties(gait PROPERTIES ENABLE_EXPORTS OFF)
target_link_options(gait PRIVATE LINKER:--export-dynamic-symbol=lua*)
