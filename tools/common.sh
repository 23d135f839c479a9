# What ./dev and the scripts beside this one share. The caller sets $root to the checkout.

# Where downloads, toolchains and libraries built from pinned sources are kept.
cache=${GAIT_CACHE:-$root/build/cache}
[[ $cache == /* ]] || cache=$PWD/$cache

say() { printf 'dev: %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null 2>&1; }

cores() { getconf _NPROCESSORS_ONLN; }

version() { sed -n 's/^project(Gait VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt"; }

# lock NAME: waits for that part of the cache, and holds it until this shell ends.
lock() {
  mkdir -p "$cache"
  exec 9>"$cache/$1.lock"
  flock --nonblock 9 || { say "waiting for another build that is using $cache/$1" && flock 9; }
}

# The Debian mirror that this system's apt uses.
debian_mirror() {
  local mirror=${GAIT_DEBIAN_MIRROR:-}
  # shellcheck disable=SC2016
  [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  if [[ -z $mirror ]]; then
    say "apt knows no Debian mirror. Run apt-get update, or set GAIT_DEBIAN_MIRROR to a mirror's address."
    return 1
  fi
  echo "${mirror%/}"
}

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

# need_conda GROUP [FOLDER]: installs the group's conda-forge packages there, or into build/GROUP.
need_conda() {
  local prefix=${2:-$root/build/$1} wanted
  wanted=$(packages 2 "$1" | xargs)
  [[ $(cat "$prefix/.packages" 2>/dev/null) == "$wanted" ]] && return
  if ! has micromamba; then
    say "micromamba is needed to install $wanted from conda-forge."
    say "Get it as https://mamba.readthedocs.io describes under Installation, and put it on your PATH."
    return 1
  fi
  say "installing from conda-forge into $prefix: $wanted"
  rm -rf "$prefix"
  # shellcheck disable=SC2086
  micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge $wanted >&2 || return 1
  echo "$wanted" >"$prefix/.packages"
}

# Puts emcc on the PATH, installing it first if need be.
use_emscripten() {
  (lock emscripten && need_conda conda-web "$cache/emscripten")
  export PATH=$cache/emscripten/bin:$PATH
}

# Puts Node and the page's tools on the PATH, installing them first if need be. Debian 12's Node is too old for them.
use_node() {
  local page=$root/ports/web
  (lock node && need_conda conda-node "$cache/node")
  export PATH=$page/node_modules/.bin:$cache/node/bin:$PATH
  cmp -s "$page/package-lock.json" "$page/node_modules/.installed" && return
  say "installing from npm into ports/web/node_modules"
  (cd "$page" && npm ci --ignore-scripts --no-audit --no-fund >&2)
  cp "$page/package-lock.json" "$page/node_modules/.installed"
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

# configure_pinned TARGET FOLDER [OPTION]...: the same for linux, windows or web, against libraries
# that it first builds from pinned sources.
configure_pinned() {
  local target=$1 folder=$2 prefix
  shift 2
  need tools
  prefix=$("$root/tools/pinned/build" "$target")
  [[ $target != web ]] || use_emscripten
  [[ $target == linux ]] || set -- -DCMAKE_TOOLCHAIN_FILE="$root/cmake/toolchains/$target.cmake" "$@"
  configure "$folder" -DGAIT_PINNED="$prefix" "$@"
}

# Prints the path of the page that "gait pack --for web" fills in, which every package holds.
web_player() {
  if [[ -n ${GAIT_WEB_PLAYER:-} ]]; then realpath -e "$GAIT_WEB_PLAYER"; else "$root/tools/targets/web/player"; fi
}
