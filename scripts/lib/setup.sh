# shellcheck shell=bash
# Shared by the scripts: finding the checkout, installing packages, and building.

root=$(cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Ends the script with these lines: what is wrong, then what to do.
give_up() {
  printf '\n' >&2
  printf '%s\n' "$@" >&2
  exit 1
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/build.sh
source "$root/scripts/lib/build.sh"
