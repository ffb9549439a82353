#!/usr/bin/env bash
# Usage: shipped_game.sh BUILD_FOLDER
# Packages the platformer, unpacks it elsewhere, and plays it there with only its own libraries.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --build "$1" --target package_platformer >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
# Only Debian's libraries come with licences that a package can find, and a warning names each of the others.
if grep -A2 Warning "$work/log" | grep -o '(/[^)]*)' | grep -vE '^\(/(usr|lib)/'; then
  echo "SKIPPED: this test needs the system's own libraries"
  exit 0
fi
if grep -A2 Warning "$work/log"; then exit 1; fi
mkdir "$work/Spiel ü"
tar -xzf "$1/platformer-linux.tar.gz" -C "$work/Spiel ü"
game="$work/Spiel ü/platformer"
[[ -z $(find "$game" -type l -not -path '*/licences/*') ]]

echo "It takes from the system only what a desktop has"
ldd "$game/platformer" >"$work/libraries"
grep -q "libglfw.*$game/lib" "$work/libraries"
if grep '=>' "$work/libraries" | grep -vF "$game/lib" | grep -vE 'lib(c|m|dl|pthread|stdc\+\+|gcc_s|GL.*|EGL|X.*|xcb.*|bsd|md|asound)\.so'; then exit 1; fi

echo "Each library has its licence"
for library in "$game"/lib/*; do
  name=$(basename "$library")
  [[ $name == libhibana_* || -s $game/licences/$name.txt ]]
done
ls "$game"/licences/{hibana,glm,stb,go_font,unicode,glad}.txt "$game"/licences/common-licenses/LGPL*

cd /
bash "$(dirname "$0")/../samples/playthrough.sh" platformer "$game/platformer"

echo "A fatal error leaves a log beside it"
rm -r "$game/assets"
if XDG_DATA_HOME=$work xvfb-run --auto-servernum "$game/platformer" 2>/dev/null; then exit 1; fi
grep 'error: .*cannot find' "$game/error.log"
