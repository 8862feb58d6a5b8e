# A PostgreSQL server for the shared store's tests, which start their own cluster.
if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 install -qq --no-install-recommends postgresql >/dev/null
fi
