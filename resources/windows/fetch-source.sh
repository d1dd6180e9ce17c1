#!/usr/bin/env bash
# fetch-source.sh PACKAGE FOLDER [--upstream]: unpacks a Debian source package as FOLDER, unless that exists. With
# --upstream, Debian's patches are left out.
set -euo pipefail

[[ ! -d $2 ]] || exit 0
download=$(mktemp -d "$PWD/download.XXXXXX")
trap 'rm -rf "$download"' EXIT

# A list of our own, so that the system's stays as it is.
mkdir -p "$download"/{sources,lists/partial}
# shellcheck disable=SC2016 # The fields are apt's.
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
  grep " $(. /etc/os-release && echo "$VERSION_CODENAME")[a-z-]* main$" | sort -u >"$download/sources/debian.list"
apt=(apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$download/sources"
     -o "Dir::State::lists=$download/lists" -o "Dir::Cache=$download")
"${apt[@]}" update
(cd "$download" && "${apt[@]}" source --download-only "$1")
dpkg-source --no-check ${3:+--skip-patches} --extract "$download"/*.dsc "$download/unpacked" >/dev/null
mv "$download/unpacked" "$2"
