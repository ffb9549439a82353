#!/usr/bin/env bash
# Usage: six_ways.sh [CMAKE ARGS...]
# Builds and tests the starter project by FetchContent, add_subdirectory and find_package, static and shared, with every
# plugin off. All use the same folders, so that ccache has to compile the engine only once.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export CCACHE_BASEDIR=$work

mkdir origin
cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,engine,plugins,samples,tests} origin
git -C origin init -q
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm Hibana --no-gpg-sign --no-verify
cp -r "$root/samples/starter" game
options=("$@" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DHIBANA_{ECS,UI,AUDIO,TILED,IMGUI}=OFF --no-warn-unused-cli)

# try LINES [CMAKE ARGS...]: builds and tests the game with those lines in the place of its find_package.
try() {
  echo "$shared: $1"
  sed "s|^find_package.*|$1|" "$root/samples/starter/CMakeLists.txt" >game/CMakeLists.txt
  cmake -S game -B build "${options[@]}" "-DBUILD_SHARED_LIBS=$shared" "${@:2}" >/dev/null
  cmake --build build --parallel 2 >log || { cat log; exit 1; }
  ctest --test-dir build --output-on-failure | grep -F '0 tests failed out of 1'
  if grep -E -- '-W(all|error)|/(samples|tests|plugins)/' build/compile_commands.json ||
    grep -E '^HIBANA_(Z|ZSTD|IMGUI|OPENAL|SNDFILE)_DIR' build/CMakeCache.txt; then
    echo "That reached a project that did not ask for it" >&2
    exit 1
  fi
}

for shared in OFF ON; do
  rm -rf build moved
  try "include(FetchContent)\nFetchContent_Declare(hibana GIT_REPOSITORY file://$work/origin GIT_TAG $(git -C origin rev-parse HEAD))\nFetchContent_MakeAvailable(hibana)"

  rm -rf build
  mkdir -p build/_deps
  cp -r origin build/_deps/hibana-src
  try "add_subdirectory($work/build/_deps/hibana-src _deps/hibana-build)" -DHIBANA_INSTALL=ON
  cmake --install build --prefix first >/dev/null
  mv first moved

  rm -rf build
  try "find_package(hibana 0.1 REQUIRED)" "-DCMAKE_PREFIX_PATH=$work/moved"
  cmake --build build --target package_starter >/dev/null
  tar -tzf build/starter-linux.tar.gz | grep -F starter/licences/harfbuzz.txt
done
[[ -f moved/lib/libhibana_engine.so ]]
