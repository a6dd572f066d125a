#!/bin/sh
if ! command -v node >/dev/null; then
  echo 'Laberinto Partitura needs Node.js 20 or later / necesita Node.js 20 o posterior: https://nodejs.org' >&2
  exit 1
fi
exec node "$(dirname -- "$0")/laberinto-files/main.js" "$@"
