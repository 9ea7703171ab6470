#!/usr/bin/env bash
# Sets up what is missing inside this folder, then builds, serves or tests. Needs Python 3.11+ and Node 20+.
set -euo pipefail
cd "$(dirname "$0")"

UV=uv==0.14.0
# pyodide-build byte-compiles only on the Python that the page runs.
PAGE_PYTHON=3.14
# Not .venv, which is where people keep an environment of their own.
VENV=.tools/venv
# The Nostr relays for online play, unless FUDABA_RELAYS is set. Only `build` and `serve` use them.
RELAYS=wss://nostr.oxtr.dev,wss://relay.ditto.pub,wss://relay.nos.social,wss://nostr.mom,wss://nos.lol,wss://relay.primal.net

# An active environment, or the pip that is building our wheel, must not say what we import or where we install.
unset "${!PYTHON@}" "${!PIP_BUILD@}" VIRTUAL_ENV CONDA_PREFIX
unset PIP_PYTHON PIP_TARGET PIP_PREFIX PIP_ROOT PIP_USER PIP_CONSTRAINT UV_PYTHON UV_CONSTRAINT UV_OVERRIDE

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
runs() { "$1" -c "import sys; sys.exit(not ($2))" 2>/dev/null; }

uv() {
  if [ ! -x .tools/uv/bin/uv ]; then
    python3 -m venv .tools/uv && .tools/uv/bin/python -m pip install --quiet --disable-pip-version-check "$UV"
  fi >&2
  .tools/uv/bin/uv "$@"
}

page_python() {
  local python
  for python in "python$PAGE_PYTHON" python3 .tools/conda/bin/python; do
    if runs "$python" "sys.version.startswith('$PAGE_PYTHON.')"; then command -v "$python" && return; fi
  done
  say "Fetching Python $PAGE_PYTHON..."
  if have micromamba && micromamba create -qy -p "$PWD/.tools/conda" -c conda-forge "python=$PAGE_PYTHON" >&2; then
    echo .tools/conda/bin/python && return
  fi
  export UV_PYTHON_INSTALL_DIR="$PWD/.tools/python"
  if uv python install --no-bin "$PAGE_PYTHON" >&2; then uv python find --system "$PAGE_PYTHON" && return; fi
  say "Python $PAGE_PYTHON is not to be had; going on with $(python3 --version). Delete $VENV to try again."
  echo python3
}

# Runs the command unless it has already succeeded for these files, as recorded in the stamp.
once() {
  local stamp=$1 files=$2 sum
  shift 2
  # shellcheck disable=SC2086
  sum=$(cat $files | cksum)
  [ "$(cat "$stamp" 2>/dev/null)" = "$sum" ] && return
  "$@"
  echo "$sum" >"$stamp"
}

install_python_packages() {
  say "Installing the $1 tools..."
  [ -x "$VENV/bin/python" ] || "$(page_python)" -m venv --clear --without-pip "$VENV"
  uv pip install --quiet --python "$VENV" --requirements "tools/requirements-$1.txt"
  uv pip install --quiet --python "$VENV" --no-deps --no-build-isolation --editable .
}

set_up() {
  runs python3 "sys.version_info >= (3, 11)" || { say "Fudaba needs Python 3.11 or later, as python3."; exit 1; }
  have npm || { say "Fudaba needs Node 20 or later, with npm."; exit 1; }
  once "$VENV/$1.stamp" "pyproject.toml tools/requirements-$1.txt" install_python_packages "$1"
  once node_modules/.stamp package-lock.json npm ci --ignore-scripts --no-audit --no-fund
  export PATH="$PWD/$VENV/bin:$PATH"
}

set_up_browser() {
  if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    have chromium-headless-shell && return
    apt-get update -qq && apt-get install -qq -y chromium-headless-shell fonts-noto-cjk >/dev/null
  elif ! have chromium && ! have chromium-headless-shell; then
    playwright install --only-shell ${CI:+--with-deps} chromium
  fi
}

check_types_and_imports() {
  # The page's types come from a package for its own Python only.
  if runs python "sys.version_info >= (3, 14)"; then mypy; else mypy engine tools; fi
  PYTHONPATH=web lint-imports --no-logo
}

command=${1:-build}
[ $# = 0 ] || shift
case $command in
  build)
    set_up build
    FUDABA_RELAYS=${FUDABA_RELAYS-$RELAYS} python -m tools.site
    ;;
  serve)
    set_up build
    FUDABA_RELAYS=${FUDABA_RELAYS-$RELAYS} python -m tools.site
    exec fudaba serve dist "$@"
    ;;
  test)
    set_up test
    set_up_browser
    ruff check
    ruff format --check --quiet
    check_types_and_imports &
    checking=$!
    # The tests serve this build with relays of their own.
    export FUDABA_RELAYS=
    python -m tools.site
    # Tests are handed out one by one and in order, so that the browser's long ones come first and no core ends idle.
    pytest -q -n auto --maxschedchunk 1 "$@"
    wait "$checking" || { say "The check of types or imports failed: see above the tests."; exit 1; }
    ;;
  lock)
    lock() { uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml "$@"; }
    lock --group test -o tools/requirements-test.txt "$@"
    lock --group build -c tools/requirements-test.txt -o tools/requirements-build.txt
    ;;
  *)
    say "Usage: ./build.sh [serve [--port N] | test [PYTEST ARGUMENTS] | lock [--upgrade]]"
    exit 2
    ;;
esac
