#!/bin/sh
# Runs a script of this folder with a Python that fits, and brings one through uv if there is none.
# start.bat does the same on Windows.
here=$(cd "$(dirname "$0")" && pwd)
script="$here/$1"
shift

# No catalogue can be read before there is a Python.
say() { printf '%s\n%s\n' "$1" "$2" >&2; }
fail() { say "$1" "$2"; exit 1; }
has() { command -v "$1" >/dev/null; }

# Tablée runs on 3.15 too, but could not read an iPhone's photos.
fitting=">=3.11,<3.15" search=$PATH data=${XDG_DATA_HOME:-$HOME/.local/share}
computer=$(uname -s)-$(uname -m)
pin=$(grep "^$computer " "$here/uv.txt") ||
  fail "Tablée demande un ordinateur 64 bits (x86-64 ou ARM), sous Windows, macOS ou Linux." \
    "Tablée needs a 64-bit computer (x86-64 or ARM), with Windows, macOS or Linux."
[ "$computer" = Darwin-x86_64 ] && fitting=">=3.11,<3.14" # Numba's last wheel there.
if [ "$(uname -s)" = Darwin ]; then
  # Apple's own python3 is too old, and merely calling it offers to install Xcode.
  search=$(printf ':%s:' "$PATH" | sed 's|:/usr/bin:|:|g; s|^:||; s|:$||')
  data="$HOME/Library/Application Support"
fi

# Not in Tablée's folder, which may be moved, synced or read-only.
export TABLEE_PROGRAMS="${TABLEE_PROGRAMS:-$data/tablee-programs}"
export UV_PYTHON_INSTALL_DIR="$TABLEE_PROGRAMS/python" UV_SYSTEM_CERTS=1
sha256=$(echo "$pin" | cut -d ' ' -f 2) url=${pin##* }
export TABLEE_UV="$TABLEE_PROGRAMS/uv-$(echo "$sha256" | cut -c 1-12)"

# uv obeys a Mac's proxy settings, but curl must be told.
system_proxy() {
  scutil --proxy | awk '$1 == "HTTPSEnable" { on = $3 } $1 == "HTTPSProxy" { host = $3 }
    $1 == "HTTPSPort" { port = $3 } END { if (on == 1) print host ":" port }'
}

bring_uv() {
  say "Téléchargement de l’outil d’installation (uv)…" "Downloading the installer (uv)…"
  mkdir -p "$TABLEE_PROGRAMS" && draft=$(mktemp -d "$TABLEE_PROGRAMS/draft.XXXXXX") ||
    fail "Impossible d’écrire dans $TABLEE_PROGRAMS." "Can't write in $TABLEE_PROGRAMS."
  trap 'rm -rf "$draft"' EXIT
  proxy=${https_proxy:-${HTTPS_PROXY:-$(has scutil && system_proxy)}}
  if has curl; then
    curl -fL# ${proxy:+--proxy "$proxy"} -o "$draft/uv.zip" "$url"
  else
    wget -O "$draft/uv.zip" "$url"
  fi
  case $? in
    0) ;;
    127) fail "Installez curl ou wget, puis recommencez." "Install curl or wget, then try again." ;;
    3 | 23) fail "Le disque est plein." "The disk is full." ;;
    8 | 22 | 56) fail "Ce réseau bloque le téléchargement. Essayez-en un autre, ou faites autoriser PyPI et releases.astral.sh." \
      "This network blocks the download. Try another one, or have PyPI and releases.astral.sh allowed." ;;
    60) fail "Le certificat du site est refusé : vérifiez la date de l’ordinateur, ou changez de réseau." \
      "The site's certificate is refused: check the computer's date, or try another network." ;;
    *) fail "Le téléchargement a échoué. Il faut Internet, cette fois seulement." \
      "The download failed. It needs the internet, this once." ;;
  esac
  found=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$draft/uv.zip")
  [ "${found%% *}" = "$sha256" ] ||
    fail "Le fichier reçu n’est pas le bon. Ce réseau filtre peut-être les téléchargements." \
      "The file received is not the right one. This network may filter downloads."
  (cd "$draft" && if has unzip; then unzip -q uv.zip; else python3 -m zipfile -e uv.zip .; fi) &&
    chmod +x "$draft"/*.data/scripts/uv && mv "$draft"/*.data/scripts/uv "$TABLEE_UV" ||
    fail "Impossible de décompresser uv : il faut unzip, et 100 Mo sur le disque." \
      "Can't unpack uv: it takes unzip, and 100 MB on the disk."
  rm -rf "$draft"
}

uv() { PATH=$search "$TABLEE_UV" --no-config "$@"; }
find_python() { uv python find --system --no-project "cpython$fitting" 2>/dev/null; }

[ -x "$TABLEE_UV" ] || bring_uv
python=$(find_python) || {
  say "Téléchargement de Python…" "Downloading Python…"
  # The pinned uv knows one build of this version, and checks its hash.
  uv python install --no-bin 3.13 && python=$(find_python) ||
    fail "Python n’a pas pu être installé, pour la raison ci-dessus. Il vient de releases.astral.sh, sinon de github.com." \
      "Python could not be installed, for the reason above. It comes from releases.astral.sh, or else github.com."
}
exec "$python" -B "$script" "$@"
