#!/usr/bin/env bash
# Usage: arena_window.sh SAMPLES_FOLDER
# Records arena in a real window on a private X server, with real key and mouse events, and replays it headless.
# PLAY_SECONDS is how long it plays.
set -euo pipefail
tools=(openbox)
source "$(dirname "$0")/real_window.sh"

export XDG_DATA_HOME=$work/data ALSOFT_DRIVERS=null
saves=$XDG_DATA_HOME/hibana-arena
mkdir -p "$saves"
echo '{"Master": 15}' >"$saves/settings"
echo '{"0": [900,' >"$saves/scores"

openbox &>/dev/null &
launch arena --record "$work/run.replay" --screenshot "$work/live.bmp"
await 1 Title

echo "The options are saved in the player's folder"
xdotool key Down sleep 0.5 key Return sleep 1 key Right sleep 0.5 key Escape
await 1 'Saved settings'
grep -q '"Master": 20' "$saves/settings"

echo "A game is played with keys and the mouse, and resized"
xdotool sleep 0.5 key Up sleep 0.5 key Return
await 1 'New game'
xdotool windowsize --sync "$window" 900 600
for ((end = SECONDS + ${PLAY_SECONDS:-3}; SECONDS < end; )); do
  xdotool keydown d keydown s sleep 0.5 keyup d keyup s key Return keydown a keydown w sleep 0.5 keyup a keyup w \
    mousemove --window "$window" $((RANDOM % 200)) $((RANDOM % 600)) mousedown 1 sleep 0.3 mouseup 1
done

cmp "$saves/damaged-scores" <(echo '{"0": [900,')

echo "The replay gives the same picture and the same log, and leaves the saves alone"
xdotool key alt+F4
timeout 30 tail --pid="$game" -f /dev/null
wait "$game"
echo '{"Master": 99}' >"$saves/settings"
"$samples/arena/arena" --headless --replay "$work/run.replay" --screenshot "$work/again.bmp" 2>"$work/again"
cmp "$work/live.bmp" "$work/again.bmp"
diff <(grep -o 'info: .*' "$log" | sed "s|$saves/||") <(grep -o 'info: .*' "$work/again")
grep -q 99 "$saves/settings"
[[ $(od -An -tu4 -j18 -N8 "$work/live.bmp" | xargs) == "900 600" ]]
echo "$(grep -c '^frames' "$work/run.replay") frames"
