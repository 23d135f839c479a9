# What ./dev and the scripts beside this one share. The caller sets $root to the checkout.

say() { printf 'dev: %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null 2>&1; }

cores() { getconf _NPROCESSORS_ONLN; }

# packages COLUMN GROUP...: that column of packages.txt, for those groups.
packages() {
  local column=$1 group row
  shift
  for group; do
    while read -r -a row; do
      if [[ ${row[0]:-} == "$group" && ${row[column - 1]} != - ]]; then echo "${row[column - 1]}"; fi
    done <"$root/packages.txt"
  done
}

# On a system without apt we cannot tell what is there, so name it all, once.
name_packages() {
  local column=3 manager="Fedora's names" told="$root/build/.named-${*// /-}"
  [[ -e $told ]] && return
  [[ $OSTYPE == darwin* ]] && column=4 manager="Homebrew's names"
  say "this system has no apt; install these yourself if they are missing ($manager):"
  say "  $(packages "$column" "$@" | xargs)"
  mkdir -p "$root/build" && touch "$told"
}

# need GROUP...: installs what is missing of those groups. Fails if that cannot be done.
need() {
  if ! has apt-get || ! has dpkg-query; then
    name_packages "$@"
    return 0
  fi
  local package missing=() as_root=()
  for package in $(packages 2 "$@"); do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    has sudo || { say "as root, run: apt-get install ${missing[*]}" && return 1; }
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt: ${missing[*]}"
  # One unreachable source fails the update, though the others may hold all that we need.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# need_conda GROUP: installs the group's conda-forge packages into build/GROUP.
need_conda() {
  local prefix="$root/build/$1" wanted
  wanted=$(packages 2 "$1" | xargs)
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "$wanted" ]] && return
  if ! has micromamba; then
    say "micromamba is needed to install $wanted from conda-forge."
    say "Get it as https://mamba.readthedocs.io describes under Installation, and put it on your PATH."
    return 1
  fi
  say "installing from conda-forge into build/$1: $wanted"
  rm -rf "$prefix"
  # shellcheck disable=SC2086
  micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge $wanted >&2 || return 1
  echo "$wanted" >"$prefix/.packages"
}

# configure FOLDER [OPTION]...: runs CMake, unless it last ran there with the same options.
# A folder that has its tests keeps them, so playing after testing rebuilds nothing.
configure() {
  local folder="$root/$1" options=()
  shift
  [[ -e $folder/CMakeCache.txt ]] || options+=(-G Ninja -DBUILD_TESTING=OFF)
  has ccache && options+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  local asked="${CI:-} $*"
  [[ -e $folder/build.ninja && $(cat "$folder/.options" 2>/dev/null) == "$asked" ]] && return
  cmake -S "$root" -B "$folder" --log-level=WARNING ${options[@]+"${options[@]}"} \
    -DGAIT_WERROR="${CI:-OFF}" "$@" >&2
  echo "$asked" >"$folder/.options"
}
