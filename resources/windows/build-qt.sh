#!/usr/bin/env bash
# Cross-builds Qt for Windows from Debian's source, into qt/ under the folder given. A build that was
# interrupted goes on where it stopped.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
[[ ! -e qt/complete ]] || exit 0
echo "Building Qt for Windows in $PWD. This is done once, and takes up to an hour." >&2

if [[ ! -d source ]]; then
  # A list of our own, so that the system's stays as it is.
  rm -rf download
  mkdir -p download/{sources,lists/partial}
  # shellcheck disable=SC2016 # The fields are apt's.
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep " $(. /etc/os-release && echo "$VERSION_CODENAME")[a-z-]* main$" | sort -u >download/sources/debian.list
  apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/download/sources"
       -o "Dir::State::lists=$PWD/download/lists" -o "Dir::Cache=$PWD/download")
  "${apt[@]}" update
  (cd download && "${apt[@]}" source --download-only qt6-base)
  # Without Debian's patches, which are for Linux.
  mkdir download/unpacked
  tar -xf download/qt6-base_*.orig.tar.* -C download/unpacked --strip-components=1
  mv download/unpacked source
  rm -rf download
fi

unneeded=(sql network dbus printsupport xml concurrent tabletevent pkg_config vulkan direct2d1_1 system_zlib)
settings=("${unneeded[@]/#/-DFEATURE_}")
cmake -S source -B build -G Ninja --log-level=WARNING --toolchain "$here/toolchain.cmake" \
  -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$PWD/qt" -DINPUT_opengl=no \
  -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "${settings[@]/%/=OFF}"
cmake --build build
cmake --install build >/dev/null
rm -rf build
touch qt/complete
