# Fresh Debian systems to test in, kept in roots/ in the cache. Delete one to start it afresh.

# become_root ARG...: runs this script again through sudo, unless it is root's already.
become_root() {
  ((EUID != 0)) || return 0
  has sudo || { say "making a Debian root needs root" && exit 1; }
  exec sudo --preserve-env=GAIT_CACHE,GAIT_DEBIAN_MIRROR,GAIT_WEB_PLAYER,CI "$0" "$@"
}

# make_root FOLDER SUITE: the least that Debian installs.
make_root() {
  local folder=$1 suite=$2 mirror
  need cross-debian
  [[ -e $folder/.complete ]] && return
  mirror=$(debian_mirror)
  say "installing Debian $suite in $folder"
  rm -rf --one-file-system "$folder"
  mkdir -p "$folder"
  unshare --mount debootstrap --variant=minbase "$suite" "$folder" "$mirror" >"$folder.log" 2>&1 ||
    { tail "$folder.log" >&2 && return 1; }
  apt-config dump Acquire::http::Proxy >"$folder/etc/apt/apt.conf.d/proxy"
  touch "$folder/.complete"
}

# in_root FOLDER COMMAND...: its mounts and its processes end with the command.
in_root() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --kill-child bash -ec '
    mkdir -p "$0/proc" "$0/dev"
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root LANG=C.UTF-8 ${CI:+"CI=$CI"} chroot "$0" "$@"
    exit' "$@" # the shell stays as process 1, which xvfb-run cannot be
}
