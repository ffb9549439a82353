#!/usr/bin/env bash
# Usage: widgets_window.sh SAMPLES_FOLDER
# Types into the widgets sample, with the system's clipboard and two keyboard layouts.
set -euo pipefail
export LC_ALL=C.UTF-8
tools=(xclip setxkbmap)
source "$(dirname "$0")/real_window.sh"

launch widgets

echo "A click focuses the field, and typing and editing keys reach it"
xdotool mousemove --window "$window" 100 90 click 1 type 'Ada Byronn'
xdotool key BackSpace Return
await 1 'Hello, Ada Byron!$'

echo "Other programs get what it cuts, and it gets what they copy"
xdotool key ctrl+shift+Left ctrl+x Return
await 1 'Hello, Ada !$'
[[ $(timeout 30 xclip -out -selection clipboard) == Byron ]]
printf 'Лавлейс\n' | xclip -selection clipboard >/dev/null 2>&1
until [[ $(timeout 30 xclip -out -selection clipboard) == Лавлейс ]]; do sleep 0.1; done
xdotool key ctrl+v Return
await 1 'Hello, Ada Лавлейс!$'

echo "On a French keyboard, shortcuts follow the letters, and keys are named by them"
setxkbmap fr
xdotool key ctrl+a type 'zoé'
xdotool key Return Escape ctrl+s
await 1 'Hello, zoé!$'
await 1 'moving up is Z '
