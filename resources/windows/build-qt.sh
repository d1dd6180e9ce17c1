#!/usr/bin/env bash
# Cross-builds Qt for Windows from Debian's source, into qt/ under the folder given. A build that was
# interrupted goes on where it stopped.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
[[ ! -e qt/complete ]] || exit 0
echo "Building Qt for Windows in $PWD. This is done once, and takes up to an hour." >&2

# Debian's patches are for Linux.
"$here/fetch-source.sh" qt6-base source --upstream

unneeded=(sql network dbus printsupport xml concurrent tabletevent pkg_config vulkan direct2d1_1 system_zlib)
settings=("${unneeded[@]/#/-DFEATURE_}")
cmake -S source -B build -G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" \
  -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$PWD/qt" -DINPUT_opengl=no \
  -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${settings[@]/%/=OFF}"
cmake --build build
cmake --install build >/dev/null
rm -rf build
touch qt/complete
