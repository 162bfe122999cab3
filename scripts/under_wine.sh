#!/bin/sh
# Runs main_job.py on Windows's Python and wheels, under Wine, which is not Windows.
# It needs ./check to have run, micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
set -eu
cd "$(dirname "$0")/.."
work=${1:-${XDG_CACHE_HOME:-$HOME/.cache}/tablee-wine}
python="$work/python"
export WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;msvcp140=n;mscoree=;mshtml="
export WINEPATH="Z:$python;Z:$python/Library/bin" PYTHONUTF8=1 LC_ALL=C.UTF-8

if [ ! -e "$python/bcryptprimitives.dll" ]; then
  mkdir -p "$work"
  wine winecfg -v win10
  micromamba create --quiet --yes --platform win-64 -p "$python" -c conda-forge python=3.12
  # Wine has no answer to this module's questions, and Python does without it.
  rm -f "$python/DLLs/_wmi.pyd"
  # Like a school's Windows, it has no Visual C++ Redistributable: neither conda's nor Wine's.
  find "$python" -name msvcp140.dll -delete
  # Wheels built with Rust want this function, which older Wines lack.
  printf 'LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/prng.def"
  x86_64-w64-mingw32-ld --shared -e 0 -o "$python/bcryptprimitives.dll" "$work/prng.def"
fi

.venv/bin/uv export --quiet --frozen --no-dev --no-hashes --no-emit-project -o "$work/pins.txt"
.venv/bin/uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.12 \
  --target "$python/Lib/site-packages" --reinstall-package tablee -r "$work/pins.txt" .

# Python fails on Wine's console, so it gets pipes, whose status the last line stands in for.
: | wine "$python/python.exe" -u scripts/main_job.py "Z:$python/python.exe" -m tablee 2>&1 |
  tee "$work/log"
grep -q "The main job is done" "$work/log"
