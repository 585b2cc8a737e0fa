# shellcheck shell=bash
# Shared by the scripts: finding the checkout, installing packages, and building.

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# "a|b" is satisfied by either package; the first that apt knows is installed.
build_packages=(g++ cmake ninja-build pkgconf ccache libsqlitecpp-dev libsqlite3-dev libcli11-dev nlohmann-json3-dev
  libfmt-dev libutf8proc-dev libsodium-dev libcsv-dev 'libboost1.81-dev|libboost-dev' libqrcodegencpp-dev
  libcairo2-dev libpango1.0-dev fonts-dejavu-core sqlite3)
# shellcheck disable=SC2034 # used by the scripts that source this file
test_packages=("${build_packages[@]}" 'libcatch2-dev|catch2' librapidcheck-dev nodejs 'chromium|chromium-browser'
  poppler-utils util-linux)

# is_among PACKAGE LIST, where the list has a package a line.
is_among() { grep -qxF "${1//|/$'\n'}" <<<"$2"; }

first_available() {
  local name
  for name in ${1//|/ }; do
    if apt-cache policy "$name" 2>/dev/null | grep -q 'Candidate: [0-9]'; then break; fi
  done
  echo "$name"
}

install_packages() {
  local package installed missing=() chosen=() as_root=()
  if [[ -n ${GAMELOG_NO_INSTALL:-} ]]; then return; fi
  if ! command -v apt-get >/dev/null; then
    if [[ ! -f $root/build/build.ninja ]]; then
      echo "There is no apt here. Install your system's equivalents of these packages, or use environment.yml:" >&2
      echo "  $*" >&2
    fi
    return
  fi
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
  for package in "$@"; do is_among "$package" "$installed" || missing+=("$package"); done
  if ((${#missing[@]} == 0)); then return; fi

  if ((EUID != 0)); then as_root=(sudo); fi
  echo "Installing missing packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  for package in "${missing[@]}"; do chosen+=("$(LC_ALL=C first_available "$package")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2 </dev/null
}

install_node_packages() {
  # Debian ships npm apart from Node.js; other builds of Node.js bring their own, and conflict with it.
  command -v npm >/dev/null || install_packages npm
  if [[ ! $root/node_modules/.package-lock.json -nt $root/package-lock.json ]]; then
    (cd "$root" && npm ci --no-audit --no-fund >&2)
  fi
}

# build FOLDER TARGET [CMAKE_OPTION...]. All that it says goes to stderr, and nothing if there is nothing to do.
build() {
  local folder=$root/$1 target=$2 generator=()
  shift 2
  if [[ ! -f $folder/CMakeCache.txt ]]; then generator=(-G Ninja); fi
  if [[ ! -f $folder/build.ninja ]] || (($# > 0)); then
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
  fi
  cmake --build "$folder" --target "$target" --parallel "$(nproc)" </dev/null 2>&1 |
    sed -u '/Re-checking globbed directories/d; /^ninja: no work to do/d' >&2
}
