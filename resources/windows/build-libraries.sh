#!/usr/bin/env bash
# Cross-builds the small libraries that Debian does not package for Windows, from its sources, into libraries/ under
# the folder given.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"/libraries/{include/minizip,lib,licenses,sources}
cd "$1/libraries"
[[ ! -e complete ]] || exit 0

# build PACKAGE LIBRARY SOURCE...
build() (
  "$here/fetch-source.sh" "$1" "sources/$1"
  cd "sources/$1"
  # shellcheck disable=SC2068 # The sources are patterns.
  x86_64-w64-mingw32-gcc-posix -O2 -w -DNOCRYPT -DZSTD_DISABLE_ASM -c ${@:3}
  x86_64-w64-mingw32-ar rcs "../../lib/lib$2.a" ./*.o
  cp debian/copyright "../../licenses/$1.txt"
)

build giflib gif egif_lib.c dgif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c
build minizip minizip zip.c ioapi.c
build libzstd zstd 'lib/common/*.c' 'lib/decompress/*.c'
cp sources/giflib/gif_lib.h sources/libzstd/lib/zstd{,_errors}.h include
cp sources/minizip/{zip,ioapi}.h include/minizip
cp -r /usr/include/rapidjson include
cp /usr/share/doc/rapidjson-dev/copyright licenses/rapidjson.txt
rm -rf sources
touch complete
