#!/usr/bin/env bash
# make-zip.sh BUILD CACHE: packs a cross-build into BUILD/dunzou-windows.zip, with the Qt that build-qt.sh left in
# CACHE. The folder that it packs stays as BUILD/Dunzou.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1
qt=$2/qt
out=$build/Dunzou
rm -rf "$out" "$build/dunzou-windows.zip"
mkdir -p "$out"/{plugins/platforms,plugins/imageformats,translations,licenses/qt}

cp "$build"/bin/dunzou{,-cli,-draw}.exe "$qt"/bin/Qt6{Core,Gui,Widgets}.dll "$out"
for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
  cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" "$out"
done
cp "$qt/plugins/platforms/qwindows.dll" "$out/plugins/platforms"
cp "$qt"/plugins/imageformats/*.dll "$out/plugins/imageformats"
find "$out" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip {} +
cp /usr/share/qt6/translations/qtbase_zh_{CN,TW}.qm "$out/translations"
printf '[Paths]\r\nPrefix=.\r\n' >"$out/qt.conf"
cp -r "$here"/../../{CHANGELOG.md,README*.md,docs} "$out"

version=$(sed -n 's/^set(QT_REPO_MODULE_VERSION "\(.*\)")/\1/p' "$2/source/.cmake.conf")
sed "s/@QT_VERSION@/$version/; s/\$/\r/" "$here/NOTICES.txt" >"$out/NOTICES.txt"
(cd "$2/source" && find LICENSES src/{3rdparty,corelib,gui,widgets} -type f \
  \( -path 'LICENSES/*' -o -iname '*licen[cs]e*' -o -name 'COPY*' -o -name 'FTL.TXT' -o -name qt_attribution.json \) \
  -exec cp --parents -t "$out/licenses/qt" {} +)
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$out/licenses/gcc.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$out/licenses/mingw-w64.txt"
cp /usr/share/doc/libz-mingw-w64-dev/copyright "$out/licenses/zlib.txt"
cp "$2"/libraries/licenses/* "$out/licenses"

(cd "$build" && zip -qr9 dunzou-windows.zip Dunzou)
echo "Wrote $build/dunzou-windows.zip"
