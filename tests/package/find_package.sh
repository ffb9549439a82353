#!/usr/bin/env bash
# Usage: find_package.sh BUILD_FOLDER [CMAKE ARGS...]
# Installs the build, moves the install, and builds and runs a game against it.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved"
cmake -S "$(dirname "$0")" -B "$work/build" -DCMAKE_PREFIX_PATH="$work/moved" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}"
cmake --build "$work/build"
"$work/build/consumer"

nm --extern-only --defined-only "$work"/moved/lib*/libhibana_* >"$work/symbols"
grep -q hibana "$work/symbols"
if grep -E ' (stbi|stbtt)_' "$work/symbols"; then
  echo "Hibana's copy of stb can clash with a game's" >&2
  exit 1
fi

if grep -E -- '-W(all|error)' "$work/build/compile_commands.json"; then
  echo "Hibana's warning flags reached the consumer" >&2
  exit 1
fi
