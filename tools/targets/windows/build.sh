# What packaging and testing for Windows share. Both use one build, so the tests run what is shipped.
folder=build/cross/windows

# build_for_windows TARGET...
build_for_windows() {
  configure_pinned windows "$folder" -DGAIT_LIBRARY_ONLY=OFF -DBUILD_TESTING=ON -DGAIT_NATIVE="$root/build/gait"
  cmake --build "$root/$folder" --target "$@" >&2
}

# lay_out_package FOLDER: all that the zip holds, but for the web's player.
lay_out_package() {
  rm -rf "$1"
  cmake --install "$root/$folder" --component zip --strip --prefix "$1" >/dev/null
}
