# scripts/package-linux.sh lays out $PREFIX and sets the variables.
name: plyscope
version: ${VERSION}
arch: ${ARCH}
section: devel
priority: optional
maintainer: Plyscope developers
description: |-
  analysis board for two contest games
  Plyscope shows the exact outcome of every move in bounded tic-tac-toe and in
  the chess-piece game. Its command line, plyjudge, solves judge input, checks
  answers, generates tests and finds the cases that a solution gets wrong.
# GLFW loads most of these while it runs, so the program's own headers do not name them.
depends:
  - libc6 (>= ${GLIBC})
  - libegl1
  - libgl1
  - libwayland-client0
  - libwayland-cursor0
  - libwayland-egl1
  - libx11-6
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxkbcommon0
  - libxrandr2
  - libxrender1
  - libxxf86vm1
recommends:
  - libdecor-0-0
deb:
  compression: xz
contents:
  - src: ${PREFIX}
    dst: /usr
    type: tree
    expand: true
