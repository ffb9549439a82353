#!/usr/bin/env bash
# Usage: arena_window.sh SAMPLES_FOLDER
# Plays arena in a real window on a private X server, with real key and mouse events.
set -euo pipefail
tools=()
source "$(dirname "$0")/real_window.sh"

launch arena --screenshot "$work/last.bmp"
await 1 'New game'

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
