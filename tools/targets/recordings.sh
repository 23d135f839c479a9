# Trading recordings between systems. The caller has sourced common.sh, and built build/gait.

# exchange_recordings SYSTEM COMMAND...: COMMAND runs that system's gait. This machine and that system
# each make a recording with bodies, and both verify every one, with those that other systems have left
# since build/gait was built.
exchange_recordings() (
  local system=$1 folder=build/recordings file here there
  shift
  cd "$root"
  mkdir -p "$folder"
  find "$folder" -type f ! -newer build/gait -delete
  build/gait run tests/portable/exchange.lua write "$folder/linux.gaitrec"
  "$@" run tests/portable/exchange.lua write "$folder/$system.gaitrec"
  for file in "$folder"/*.gaitrec; do
    here=$(build/gait replay "$file" --verify)
    there=$("$@" replay "$file" --verify)
    echo "$system: $there"
    [[ $here == "$there" ]] || { say "but this machine says $here" && return 1; }
  done
)
