#!/bin/sh
# Starts Node for a wired hook: the one in WEIR_NODE or, once an upgrade has removed that, another of version 20 or later.
wired=$WEIR_NODE
unset WEIR_NODE
[ -x "$wired" ] && exec "$wired" "$@"

fits() {
  [ -x "$1" ] && "$1" -e 'process.exit(+(parseInt(process.versions.node) < 20))' </dev/null >/dev/null 2>&1
}

# Version managers and Homebrew keep each version in a folder of its own, beside the others.
above='' below=$wired
while [ "${below#*/}" != "$below" ]; do
  name=${below%%/*} below=${below#*/}
  case $name in [0-9]* | v[0-9]* | node-v[0-9]*)
    for node in "$above"[0-9]*/"$below" "$above"v[0-9]*/"$below" "$above"node-v[0-9]*/"$below"; do
      fits "$node" && exec "$node" "$@"
    done ;;
  esac
  above=$above$name/
done

# The PATH comes last, and never a folder of the project's: an agent can write there.
folders=/opt/homebrew/bin:/home/linuxbrew/.linuxbrew/bin:/usr/local/bin:/usr/bin:$PATH:
while [ -n "$folders" ]; do
  folder=${folders%%:*} folders=${folders#*:}
  case $folder/ in
    */node_modules/* | [!/]* | /) continue ;;
    "$PWD"/* | "${CLAUDE_PROJECT_DIR:-$PWD}"/*) [ "${CLAUDE_PROJECT_DIR:-$PWD}" = "$HOME" ] || continue ;;
  esac
  fits "$folder/node" && exec "$folder/node" "$@"
done

echo "weir: $wired is gone, and no other Node of version 20 or later was found. Install one, then run: weir init" >&2
exit 127
