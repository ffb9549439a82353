#!/usr/bin/env bash
# Usage: each_runs.sh SAMPLES_FOLDER
# Runs each sample that needs no argument, and requires a picture of many colours and an empty log.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for main in "$(dirname "$0")"/../../samples/*/main.cpp; do
  name=$(basename "$(dirname "$main")")
  [[ $name != viewer ]] || continue
  echo "$name"
  "$1/$name/$name" --headless --frames 3 --screenshot "$work/last.bmp" 2>"$work/log"
  if grep -iE 'warning|error' "$work/log"; then exit 1; fi
  (($(tail -c +200 "$work/last.bmp" | od -An -tx4 -w4 | sort -u | wc -l) > 10))
done
