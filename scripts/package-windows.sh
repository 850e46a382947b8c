#!/usr/bin/env bash
# Builds the Windows zip into dist: on Linux or macOS with MinGW-w64, or on Windows in Git Bash with its gcc.
# shellcheck source=scripts/package-common.sh
source "$(dirname "$0")/package-common.sh"

scripts/install-deps.sh windows

compiler=x86_64-w64-mingw32-gcc
[[ $(go env GOHOSTOS) != windows ]] || compiler=gcc
name=plyscope-$version-windows-amd64
folder=$work/$name

add_documents windows "$folder"
fyne_package windows GOARCH=amd64 CC=$compiler
mv "$work/source/Plyscope.exe" "$folder/plyscope.exe"
build_plyjudge windows amd64 "$folder/plyjudge.exe"

# The compiler links its own run-time library into the window. Each system keeps that licence elsewhere.
for licence in /usr/share/doc/mingw-w64-common/copyright /usr/share/licenses/mingw{64,-w64}-crt/COPYING* \
	"$(dirname "$(command -v $compiler)")"/../{,share/}licenses/{mingw-w64,crt}/COPYING*; do
	[[ ! -f $licence ]] || cat "$licence" >>"$folder/MINGW-W64-LICENSES.txt"
done
[[ -f $folder/MINGW-W64-LICENSES.txt ]] || echo "Warning: found no licence text of MinGW-w64 to put into the zip." >&2

if command -v zip >/dev/null; then
	(cd "$work" && zip -qrX9 "$name.zip" "$name")
else
	(cd "$work" && 7z a -bso0 "$name.zip" "$name")
fi
publish "$work/$name.zip"
