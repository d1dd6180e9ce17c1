#!/usr/bin/env bash
# Tries what people install, away from the checkout: the .deb of the build in the folder given, the command
# line alone from a clone of HEAD, and the library in an outside project. The .deb is copied into that folder.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM
export DUNZOU_LANGUAGE=en CMAKE_GENERATOR=Ninja

expect() {
  [[ $1 == *"$2"* ]] || { echo "Expected '$2' in: $1" >&2; exit 1; }
}

git clone --quiet "file://$root" clone
cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null
deb=$(echo "$work"/packages/dunzou_*.deb)
cp -r clone/tests/packaging/game game
cp clone/tests/release/library.cpp .

# Only the command line, with Qt Widgets out of reach.
cmake -S clone -B alone -DDUNZOU_EDITOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Widgets=ON -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_INSTALL_PREFIX="$work/server" --no-warn-unused-cli >/dev/null
cmake --build alone --target install >/dev/null
rm -rf clone alone
expect "$(printf '1\n1 3\n$!A\n' | server/bin/dunzou-cli solve)" 'Case 1: 1'
[[ ! -e server/bin/dunzou && $(ldd server/bin/dunzou-cli) != *Qt6Gui* ]]
expect "$(echo '$A!' | server/bin/dunzou-cli convert --to tmx)" 'format="png"'

for dependency in libqt6widgets6 libqt6svg6 qt6-qpa-plugins libgif7 libminizip1 libzstd1; do
  expect "$(dpkg-deb --field "$deb" Depends)" $dependency
done
apt-get install --simulate --no-install-recommends "$deb" >/dev/null
dpkg-deb --extract "$deb" unpacked
usr=$work/unpacked/usr
desktop-file-validate "$usr/share/applications/dunzou.desktop"
ls "$usr"/share/{man/man1/dunzou{,-cli}.1,mime/packages/dunzou.xml,icons/hicolor/scalable/apps/dunzou.svg} >/dev/null
"$usr/bin/dunzou-cli" generate --format hdu3442 --seed 1 >map.in
"$usr/bin/dunzou" --export map.svg map.in
expect "$(cat map.svg)" 'Case 1'
expect "$(echo '?.' | DUNZOU_LANGUAGE=zh_CN "$usr/bin/dunzou-cli" solve 2>&1)" '格子'

cmake -S game -B game/build -DCMAKE_PREFIX_PATH="$usr" >/dev/null
cmake --build game/build >/dev/null
expect "$(game/build/game)" '5 damage in 5 seconds'
[[ $(ldd game/build/game) != *Qt* ]]
c++ -std=c++20 -I "$usr/include/dunzou" library.cpp "$(find "$usr" -name libdunzou_solver.a)" -o library
./library

cp "$deb" "$build"
echo "The clone, the command line alone, the library and $build/${deb##*/} all work."
