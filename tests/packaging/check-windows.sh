#!/usr/bin/env bash
# Tries the zip of the cross-build in the folder given as a user would, under Wine. Needs a display.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/我的 工具"
cd "$work/我的 工具"
unzip -q "$1/dunzou-windows.zip"
cp "$1/tests/student.exe" .
unset WINEPATH
export DUNZOU_LANGUAGE=en

expect() {
  [[ $1 == *"$2"* ]] || { echo "Expected '$2' in: $1" >&2; exit 1; }
}
cli() {
  wine Dunzou/dunzou-cli.exe "$@" 2>&1 | cat
}

printf '1\n1 3\n$!A\n' >'地图 1.in'
expect "$(cli solve '地图 1.in')" 'Case 1: 1'
expect "$(printf '1 2\n.3\n' | cli solve --format hdu1026)" 'It takes 4 seconds'
expect "$(DUNZOU_LANGUAGE=zh_CN cli --help)" '用法'
wine Dunzou/dunzou.exe --export 图.png '地图 1.in'
expect "$(head -c 4 图.png | tail -c 3)" PNG
cli convert '地图 1.in' --to tmx -o 图.tmx
expect "$(head -c 4 图.tmx.png | tail -c 3)" PNG
expect "$(cli solve 图.tmx)" 'damage 1'
wine Dunzou/dunzou.exe --export 图.gif '地图 1.in'
expect "$(head -c 6 图.gif)" GIF89a
cli generate --format hdu1242 --seed 1 --pack 题.zip --for hydro >/dev/null
expect "$(unzip -t 题.zip)" sample.png
expect "$(cli stress --format hdu1026 -- student.exe hdu1026)" 'No failure'
expect "$(cli stress --format hdu3442 -- student.exe hdu3442 flame-blocks)" 'flame-blocks'

wine Dunzou/dunzou.exe '地图 1.in' &
timeout 120 xdotool search --sync --name '1.in.*Dunzou' >/dev/null
wineserver --kill
wineserver --wait
echo "The zip works under Wine."
