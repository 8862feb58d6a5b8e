# Bubblewrap for Weir's sandbox, socat for Claude Code's, and the toolchains whose tests run inside.
packages=
for need in bwrap:bubblewrap socat:socat setpriv:util-linux cargo:cargo go:golang-go cc:gcc; do
  command -v "${need%:*}" >/dev/null || packages="$packages ${need#*:}"
done
/usr/bin/python3 -c 'import pytest' 2>/dev/null || packages="$packages python3-pytest"
if [ -n "$packages" ]; then
  [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
  $as_root apt-get update -qq
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qq --no-install-recommends $packages >/dev/null
fi
# Go compiles its standard library on first use, and a contained command's cache is thrown away.
cache="$WEIR_TEST_TOOLS/go-build"
if [ ! -d "$cache" ]; then
  module=$(mktemp -d)
  echo 'module warm' >"$module/go.mod"
  printf 'package warm\nimport "testing"\nfunc TestWarm(t *testing.T) {}\n' >"$module/warm_test.go"
  (cd "$module" && GOCACHE="$cache" GOFLAGS=-vet=off go test ./... >/dev/null)
  rm -r "$module"
fi
