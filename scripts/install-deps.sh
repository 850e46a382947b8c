#!/usr/bin/env bash
# Installs the system packages that are missing for the jobs named, and says which.
#
# Usage: install-deps.sh window|e2e|package|windows|checks...
set -euo pipefail

packages_for() {
	case $manager:$1 in
	apt-get:window) echo gcc libc6-dev pkg-config libegl-dev libgl-dev libx11-dev libxcursor-dev libxrandr-dev \
		libxinerama-dev libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev ;;
	dnf:window) echo gcc glibc-devel pkgconf-pkg-config libglvnd-devel mesa-dri-drivers libX11-devel libXcursor-devel \
		libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel wayland-devel libxkbcommon-devel ;;
	pacman:window) echo gcc pkgconf libglvnd mesa libx11 libxcursor libxrandr \
		libxinerama libxi libxxf86vm wayland libxkbcommon ;;

	apt-get:e2e) echo xvfb xdotool xclip x11-xkb-utils libgl1 libgl1-mesa-dri ;;
	dnf:e2e) echo xorg-x11-server-Xvfb xdotool xclip setxkbmap mesa-dri-drivers ;;
	pacman:e2e) echo xorg-server-xvfb xorg-setxkbmap xdotool xclip mesa ;;

	apt-get:package) echo binutils xz-utils ;;
	dnf:package | pacman:package) echo binutils xz ;;

	apt-get:windows) echo gcc-mingw-w64-x86-64-win32 zip ;;
	dnf:windows) echo mingw64-gcc zip ;;
	pacman:windows) echo mingw-w64-gcc zip ;;

	apt-get:checks) echo appstream desktop-file-utils git shared-mime-info shellcheck z3 ;;
	dnf:checks) echo appstream desktop-file-utils git dpkg shared-mime-info ShellCheck z3 ;;
	pacman:checks) echo appstream desktop-file-utils git dpkg shared-mime-info shellcheck z3 ;;

	*)
		echo "install-deps.sh: unknown job '$1'" >&2
		return 2
		;;
	esac
}

is_installed() {
	case $manager in
	apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]] ;;
	dnf) rpm -q --whatprovides "$1" >/dev/null ;;
	pacman) pacman -T "$1" >/dev/null ;;
	esac
}

as_root() {
	if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
	case $manager in
	apt-get)
		# One broken third-party source fails the update, though the packages can still be had.
		as_root apt-get update -qq || true
		as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
			-o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "$@"
		;;
	dnf) as_root dnf install -y "$@" ;;
	pacman) as_root pacman -S --needed --noconfirm "$@" ;;
	esac
}

# On macOS and Windows, the system and its C compiler have all that the window needs.
[[ $(uname -s) == Linux ]] || exit 0

manager=
for candidate in apt-get dnf pacman; do
	if command -v "$candidate" >/dev/null; then
		manager=$candidate
		break
	fi
done
if [[ -z $manager ]]; then
	echo "Found no apt, dnf or pacman, so nothing was installed. docs/installing.md lists what is needed." >&2
	exit 0
fi

missing=()
for job in "$@"; do
	wanted=$(packages_for "$job")
	for package in $wanted; do
		is_installed "$package" || missing+=("$package")
	done
done
((${#missing[@]} > 0)) || exit 0

if ((EUID != 0)) && ! command -v sudo >/dev/null; then
	echo "There is no sudo here. As root, install these with $manager, then try again: ${missing[*]}" >&2
	exit 1
fi
echo "Installing the missing system packages with $manager: ${missing[*]}"
install_packages "${missing[@]}"
