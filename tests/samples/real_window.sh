# For the scripts that work a sample in a real window on a private X server. They take the samples' folder.

if [[ ${2:-} != inside ]]; then
  for tool in xvfb-run xdotool "${tools[@]}"; do
    command -v "$tool" >/dev/null || { echo "SKIPPED: this test needs $tool"; exit 0; }
  done
  exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24 -noreset' bash "$0" "$1" inside
fi

samples=$1
work=$(mktemp -d)
log=$work/log

# launch SAMPLE [ARGS...]: sets $game and $window, and gives that the focus.
launch() {
  # Mesa's GLX driver keeps memory until the process ends, and is unloaded before the leak check can name it.
  ASAN_OPTIONS=detect_leaks=0 "$samples/$1/$1" "${@:2}" 2>"$log" &
  game=$!
  trap 'kill "$game" 2>/dev/null || true; cat "$log"; rm -rf "$work"' EXIT
  window=$(timeout 30 xdotool search --sync --onlyvisible --name "Hibana $1")
  xdotool windowfocus --sync "$window"
}

# await COUNT PATTERN: waits until that many lines of the log match.
await() {
  for _ in {1..300}; do
    (($(grep -cE "$2" "$log") < $1)) || return 0
    sleep 0.1
  done
  echo "the log never had $1 of: $2" >&2
  return 1
}
