# A PostgreSQL server and PgBouncer for the shared store's tests, which start their own of each.
if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || [ ! -x /usr/sbin/pgbouncer ]; then
  [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 install -qq --no-install-recommends postgresql pgbouncer openssl >/dev/null
fi
