#!/usr/bin/env bash
# Usage: under_wine.sh BUILD_FOLDER SCRATCH_FOLDER [TEST FILTER]
# Runs the tests, and both games as they were packaged, from the scratch folder. It needs a display.
set -euo pipefail
build=$1
samples=$(cd "$(dirname "$0")/../../samples" && pwd)
rm -rf "$2"
mkdir -p "$2"
cd "$2"
trap 'wineserver -k || true' EXIT
wineboot --init >/dev/null 2>&1

cp "$build"/tests/{tests,consumer}.exe .
wine consumer.exe
MESA_GL_VERSION_OVERRIDE=3.3 wine tests.exe --filenames-as-tags "${3:-~[.]}"

for game in arena platformer; do
  unzip -q "$build/$game-windows.zip"
  bash "$samples/../tests/samples/playthrough.sh" "$game" wine "$PWD/$game/$game.exe"
done
