# shellcheck shell=bash disable=SC2154 # setup.sh sets $root
# Configuring and building, whatever an earlier attempt left in the build folder.

# The text of CMake's first error, on one line.
first_error_in() {
  awk '/^CMake Error/ && !errors++ { inside = 1; if (sub(/^CMake Error: /, "")) printf "%s ", $0; next }
       /^[^ ]/ { inside = 0 }
       inside && NF { $1 = $1; printf "%s ", $0 }' <<<"$1"
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local said command=(cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING "${@:2}")
  # The folder may remember an interrupted attempt, another checkout, or a library that has been replaced since.
  if said=$("${command[@]}" 2>&1) || said=$("${command[@]}" --fresh 2>&1); then
    sed '/^-- /d; /^$/d' <<<"$said" >&2
    return
  fi
  echo "$said" >&2
  give_up "gamelog could not be configured. $(first_error_in "$said")" \
    "Install what is missing, and then try again. docs/building.md says what gamelog needs, also without apt."
}

# One for each core, as far as each can have its gigabyte of memory.
compilers_at_once() {
  awk -v most="$(nproc)" '/^MemAvailable:/ && $2 < most * 2^20 { most = int($2 / 2^20) } END { print most ? most : 1 }' /proc/meminfo
}

# build FOLDER TARGET [CMAKE_OPTION...]. All that it says goes to stderr, and nothing if there is nothing to do.
build() {
  local folder=$root/$1 target=$2 tool
  shift 2
  for tool in cmake ninja; do
    command -v "$tool" >/dev/null ||
      give_up "gamelog needs $tool to be built." "Install it and the libraries in docs/building.md, and then try again."
  done
  borrow_npm
  if (($# > 0)) || ! ninja -C "$folder" build.ninja >/dev/null 2>&1; then configure "$folder" "$@"; fi
  ninja -C "$folder" -j "$(compilers_at_once)" "$target" </dev/null 2>&1 |
    sed -u '/Re-checking globbed directories/d; /^ninja: \(no work to do\|Entering directory\)/d' >&2 ||
    give_up "gamelog could not be built; the first error above says why." \
      "Unless the code has a fault, check the free memory and disk space, remove $folder, and then try again."
}
