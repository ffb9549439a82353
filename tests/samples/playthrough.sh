#!/usr/bin/env bash
# Usage: playthrough.sh GAME COMMAND...
# Plays a sample's replay to its end, and requires the log that is kept beside that.
set -euo pipefail
sample=$(cd "$(dirname "$0")/../../samples/$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"${@:2}" --headless --replay "$sample/playthrough.replay" --screenshot "$work/last.bmp" 2>"$work/log" || { cat "$work/log"; exit 1; }
tr -d '\r' <"$work/log" | cut -d ' ' -f 2- | diff "$sample/playthrough.log" -
(($(tail -c +200 "$work/last.bmp" | od -An -tx4 -w4 | sort -u | wc -l) > 5))
echo "$1 played to its end: $(tail -n 1 "$sample/playthrough.log")"
