#!/usr/bin/env bash
# Usage: arena_window.sh SAMPLES_FOLDER
# Plays arena in a real window on a private X server, with real key and mouse events.
set -euo pipefail

if [[ ${2:-} != inside ]]; then
  if ! command -v xvfb-run >/dev/null || ! command -v xdotool >/dev/null; then
    echo "SKIPPED: this test needs xvfb-run and xdotool"
    exit 0
  fi
  exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' bash "$0" "$1" inside
fi

work=$(mktemp -d)
log=$work/log
# Mesa's GLX driver keeps memory until the process ends, and is unloaded before the leak check can name it.
ASAN_OPTIONS=detect_leaks=0 "$1/arena/arena" --screenshot "$work/last.bmp" 2>"$log" &
game=$!
trap 'kill "$game" 2>/dev/null || true; cat "$log"; rm -rf "$work"' EXIT

# await COUNT PATTERN: waits until that many lines of the log match.
await() {
  for _ in {1..300}; do
    (($(grep -cE "$2" "$log") < $1)) || return 0
    sleep 0.1
  done
  echo "the log never had $1 of: $2" >&2
  return 1
}

await 1 'New game'
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'Hibana arena')
xdotool windowfocus --sync "$window"

echo "Held arrow keys move the hero right and down, and Escape pauses"
xdotool keydown Right keydown Down sleep 1 keyup Right keyup Down key Escape
await 1 'Paused at [1-9][0-9]+,[1-9][0-9]+$'

echo "A click on Resume resumes"
xdotool mousemove --window "$window" 640 300 click 1
await 1 Resumed

echo "Down and Enter choose New game"
xdotool key Escape
await 2 Paused
xdotool key Down key Return
await 2 'New game'

echo "The menu follows a resize, and a click on Quit exits with 0"
xdotool windowsize --sync "$window" 800 600 key Escape
await 1 'Paused at 0,0'
xdotool mousemove --window "$window" 400 360 click 1
timeout 30 tail --pid="$game" -f /dev/null
wait "$game"

echo "The last frame has the window's size"
[[ $(od -An -tu4 -j18 -N8 "$work/last.bmp" | xargs) == "800 600" ]]
