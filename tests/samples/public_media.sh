#!/usr/bin/env bash
# Usage: public_media.sh SAMPLES_FOLDER
# Plays each public atlas and sound in the viewer.
set -euo pipefail
shopt -s globstar failglob

[[ -d ${HIBANA_TEST_DATA:-}/aseprite ]] || { echo "SKIPPED: set HIBANA_TEST_DATA to the folder of public files"; exit 0; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for file in "$HIBANA_TEST_DATA"/{aseprite/**/*.json,kenney-space-shooter/**/*.xml,sounds-cc0/**/*.{wav,ogg}}; do
  echo "$file"
  "$1/viewer/viewer" "$file" --headless --frames 4 --stats >"$work/log" 2>&1
  if grep -iE 'warning|error' "$work/log"; then exit 1; fi
  grep -E 'clips in|peak so far is 0\.[0-9]*[1-9]|peak so far is 1' "$work/log"
done
