# Set-up that `run` and `check` share. They set $root.

# install_package NAME REQUIREMENT: installs the checkout into .venv, unless that was done under
# this NAME since the kernel or the dependencies last changed.
install_package() {
  local stamp="$root/.venv/installed-$1"
  if [ -e "$stamp" ] && [ -z "$(find "$root/pyproject.toml" "$root/kernel" -type f \
    ! -name '*.pyc' -newer "$stamp")" ]; then
    return
  fi
  echo "Installing into .venv and compiling the kernel; this takes a minute, once." >&2
  [ -x "$root/.venv/bin/pip" ] || "${PYTHON:-python3}" -m venv "$root/.venv"
  (cd "$root" && .venv/bin/python -m pip install --quiet --disable-pip-version-check -e "$2") >&2
  touch "$stamp"
}

# need PROGRAM PACKAGE: installs Debian's PACKAGE if PROGRAM is missing, or says what to install.
need() {
  command -v "$1" >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    echo "The tests need $1: install it and run this again." >&2
    exit 1
  fi
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$2" >/dev/null
}
