#!/bin/sh
# Runs a script of this folder with the first Python that is recent enough.
script="$(dirname "$0")/$1"
shift
for python in python3 python3.13 python3.12 python3.11 python; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$script" "$@"
  fi
done
echo "Tablée demande Python 3.11 ou plus récent. Tablée needs Python 3.11 or later." >&2
echo "https://www.python.org/downloads/" >&2
exit 1
