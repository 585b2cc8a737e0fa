#!/usr/bin/env bash
# Stands in for dpkg-query, apt-cache, apt-get, id and sudo, by the name that it is called under. The files
# `installed` and `offered` have a package and its version on each line, and `conflicts` what an install removes.
set -eu

# A reader that leaves at the line that it wants is then sure to break the pipe.
slowly() {
  for line in "$@"; do
    echo "$line"
    sleep 0.02
  done
}

version_in() { awk -v name="$2" '$1 == name { print $2 }' "$1"; }

case "${0##*/} ${1-}" in
  'id -u') echo 1000 ;;
  'sudo '*) AS_ROOT=1 exec "$@" ;;
  'dpkg-query -W')
    mapfile -t lines <installed
    slowly "${lines[@]/#/installed }" 'config-files libboost1.83-dev 1.83.0-4'
    ;;
  'apt-cache policy')
    name=$(tr -d '^$[]' <<<"$2")
    version=$(version_in offered "$name")
    slowly "$name:" '  Installed: (none)' "  Candidate: ${version:-(none)}" '  Version table:' "     $version 500"
    ;;
  'apt-get update') [[ ! -e broken-source ]] ;;
  'apt-get install')
    if [[ $2 == --simulate ]]; then exec sed 's/.*/Remv & [1.0]/' conflicts; fi
    [[ -n ${AS_ROOT:-} && ! -e full-disk ]]
    for name in "${@:2}"; do
      if [[ $name == -* ]]; then continue; fi
      sed -i "/^$name /d" installed
      echo "$name $(version_in offered "$name")" >>installed
      echo "$name" >>asked
    done
    ;;
  *) exit 2 ;;
esac
