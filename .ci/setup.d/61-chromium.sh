# A browser for the console's tests.
if ! command -v chromium >/dev/null; then
  [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 install -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi
