#!/usr/bin/env bash
# Usage: window_controls.sh SAMPLES_FOLDER
# Works the window sample under a real window manager on a private X server at 2x, and asks X what happened.
set -euo pipefail

if [[ ${2:-} != inside ]]; then
  for tool in xvfb-run xdotool openbox xprop xwininfo; do
    command -v $tool >/dev/null || { echo "SKIPPED: this test needs $tool"; exit 0; }
  done
  exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -noreset' bash "$0" "$1" inside
fi

# await PATTERN COMMAND...: waits until the command's output, as one line, matches.
await() {
  for _ in {1..300}; do
    [[ ! $("${@:2}" 2>&1 | xargs -0 | tr '\n' ' ') =~ $1 ]] || return 0
    sleep 0.1
  done
  echo "never saw '$1' in: $("${@:2}")" >&2
  return 1
}

xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'
XDG_CONFIG_HOME=/nonexistent openbox --sm-disable 2>/dev/null &
trap 'kill $(jobs -p) 2>/dev/null || true' EXIT
await 'window id' xprop -root _NET_SUPPORTING_WM_CHECK
# Mesa's GLX driver keeps memory until the process ends, and is unloaded before the leak check can name it.
ASAN_OPTIONS=detect_leaks=0 "$1/window/window" &
game=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name 'Hibana window')
property() { xprop -id "$window" "$@"; }
geometry() { xwininfo -id "$window"; }
press() { xdotool windowactivate --sync "$window" key "$@"; }

echo "It opens at twice its logical size, with its icon"
await 'Width: 1600 +Height: 900' geometry
await '= 64' property -format _NET_WM_ICON 32c -len 8 _NET_WM_ICON

echo "Size and position"
press s
await 'Width: 1280 +Height: 960' geometry
press p
await 'Absolute upper-left X: +100 +Absolute upper-left Y: +120' geometry

echo "Full screen, and back to where it was"
press f
await 'Width: 1920 +Height: 1200' geometry
press f
await 'Absolute upper-left X: +100 .*Width: 1280 +Height: 960' geometry

echo "On top, fixed in size, borderless"
press t
await _NET_WM_STATE_ABOVE property _NET_WM_STATE
press r
await 'maximum size: 1280 by 960' property WM_NORMAL_HINTS
press b
await '= 0, 0, 0, 0' property _NET_FRAME_EXTENTS

echo "Vsync, canvases and cursors leave it running, and it closes cleanly"
press --delay 150 v c c m m m m m m h h h alt+F4
timeout 30 tail --pid="$game" -f /dev/null
wait "$game"
