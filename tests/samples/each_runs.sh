#!/usr/bin/env bash
# Usage: each_runs.sh SAMPLES_FOLDER
# Runs each sample that needs no argument, and requires a picture of many colours and an empty log. Mesa forgives
# GLSL that other drivers refuse, so each shader that they built then goes through Khronos's reference compiler.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export MESA_SHADER_DUMP_PATH=$work

for main in "$(dirname "$0")"/../../samples/*/main.cpp; do
  name=$(basename "$(dirname "$main")")
  [[ $name != viewer ]] || continue
  echo "$name"
  "$1/$name/$name" --headless --frames 3 --screenshot "$work/last.bmp" 2>"$work/log"
  if grep -iE 'warning|error' "$work/log"; then exit 1; fi
  (($(tail -c +200 "$work/last.bmp" | od -An -tx4 -w4 | sort -u | wc -l) > 10))
done

for shader in "$work"/VS_*; do glslangValidator -S vert "$shader"; done
for shader in "$work"/FS_*; do glslangValidator -S frag "$shader"; done
