#!/usr/bin/env bash
# Usage: command_line.sh SAMPLES_FOLDER
# Runs the samples as a player would, with no display.
set -euo pipefail
samples=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY

# fails PATTERN COMMAND...: the command exits with 1, and its message matches.
fails() {
  local status=0
  "${@:2}" 2>message || status=$?
  cat message
  [[ $status == 1 ]] && grep -qE "$1" message
}

echo "Assets are found beside the executable, from another folder and through a link"
mkdir elsewhere
cp -rL "$samples/hello" "Spiel ü"
ln -s "$work/Spiel ü/hello" elsewhere/link
(cd elsewhere && "../Spiel ü/hello" --headless --frames 1 --screenshot ../direct.png)
(cd elsewhere && ./link --headless --frames=1 --screenshot=../linked.png)
cmp direct.png linked.png
mv "Spiel ü/assets/hero.png" "Spiel ü/assets/Hero.png"
fails "Spiel ü/assets/hero.png \(letter case differs from .*/Hero.png\)" elsewhere/link --headless --frames 1

echo "The viewer's headless picture of an opaque image is that image"
"$samples/viewer/viewer" direct.png --headless --frames 1 --screenshot viewed.png
cmp direct.png viewed.png
fails "one image, map, font, atlas or sound file" "$samples/viewer/viewer" --headless
fails "cannot find .*missing.png" "$samples/viewer/viewer" --headless missing.png

echo "The viewer shows a specimen of a font, or says what is wrong with it"
"$samples/viewer/viewer" "$samples/text/Inter.var.ttf" --headless --frames 1 --stats 2>&1 | grep -E 'quads: [0-9]{3}'
head -c 100 "$samples/text/Inter.var.ttf" >cut.ttf
fails "cannot load the font .*cut.ttf" "$samples/viewer/viewer" --headless cut.ttf

echo "The other samples run, and report their draw calls"
for sample in "arena --swarm" boids; do
  read -r name flags <<<"$sample"
  "$samples/$name/$name" $flags --headless --frames 20 --stats 2>&1 | tee stats
  grep -qE 'quads: [0-9]{3,}, draw calls: [123],' stats
done

echo "Help needs no display, and a lack of one, or of OpenGL, says what to do"
[[ $("$samples/viewer/viewer" --help) == "Usage: viewer [options] FILE"* ]]
fails "cannot open a window.*--headless" "Spiel ü/hello"
grep -q "cannot open a window" "Spiel ü/error.log"
fails "no usable OpenGL 3.3.*install a driver" env MESA_GL_VERSION_OVERRIDE=2.1 __EGL_VENDOR_LIBRARY_DIRS=/nonexistent \
  "$samples/hello/hello" --headless
