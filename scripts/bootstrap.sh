# shellcheck shell=bash
# Sourced by the other scripts. Must run on bash 3.2, which macOS ships.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
TOOLS=$ROOT/.tools
PYTHON_RANGE='>=3.14.2,<3.15'
MICROMAMBA_VERSION=2.9.0

say() { printf '%s\n' "$@" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# uv and Python

conda_platform() {
  case "$(uname -sm)" in
    "Linux x86_64") echo linux-64 ;;
    "Linux aarch64") echo linux-aarch64 ;;
    "Darwin x86_64") echo osx-64 ;;
    "Darwin arm64") echo osx-arm64 ;;
    *) return 1 ;;
  esac
}

download() {
  if have curl; then
    curl --fail --silent --show-error --location --retry 2 --output "$2" "$1"
  elif have wget; then
    wget --quiet --output-document "$2" "$1"
  else
    say "Downloading needs curl or wget. Install either with your package manager."
    return 1
  fi
}

fetch_micromamba() {
  local platform archive=$TOOLS/micromamba.tar.bz2
  platform=$(conda_platform) || { say "conda-forge has no build for $(uname -sm)."; return 1; }
  download "https://conda.anaconda.org/conda-forge/$platform/micromamba-$MICROMAMBA_VERSION-0.tar.bz2" \
    "$archive" || return 1
  # GNU tar needs a bzip2 program, which small images lack.
  tar -xjf "$archive" -C "$TOOLS" bin/micromamba 2>/dev/null ||
    python3 -m tarfile -e "$archive" "$TOOLS" 2>/dev/null ||
    { say "Unpacking micromamba needs bzip2. Install it with your package manager."; return 1; }
  rm "$archive"
}

tools_from_conda() {
  local micromamba=micromamba prefix=$TOOLS/conda
  if [ ! -f "$prefix/.complete" ] || ! "$prefix/bin/python3.14" -c '' 2>/dev/null; then
    say "Getting Python 3.14 and uv from conda-forge."
    if ! have micromamba; then
      micromamba=$TOOLS/bin/micromamba
      [ -x "$micromamba" ] || fetch_micromamba || return 1
    fi
    rm -rf "$prefix"
    "$micromamba" create --yes --quiet --root-prefix "$TOOLS/mamba" --prefix "$prefix" \
      --override-channels --channel conda-forge "python$PYTHON_RANGE" 'python_abi=*=*_cp314' uv >&2 || return 1
    touch "$prefix/.complete"
  fi
  UV=$prefix/bin/uv
  PYTHON=$prefix/bin/python3.14
}

uv_python() {
  uv python find --no-project --system "$PYTHON_RANGE" 2>/dev/null
}

tools_from_uv() {
  have uv || return 1
  UV=uv
  PYTHON=$(uv_python) && return
  export UV_PYTHON_INSTALL_DIR=$TOOLS/python
  PYTHON=$(uv_python) && return
  say "Getting Python 3.14 with uv."
  uv python install --no-bin "$PYTHON_RANGE" >&2 && PYTHON=$(uv_python)
}

# Sets UV and PYTHON.
ensure_tools() {
  mkdir -p "$TOOLS"
  # Having needed conda-forge once, do not wait for uv's download to fail again.
  if [ ! -f "$TOOLS/conda/.complete" ] && tools_from_uv; then return; fi
  tools_from_conda || die "" \
    "Could not get Python 3.14 and uv. Check the network, or install a current uv" \
    "(https://docs.astral.sh/uv/) and Python 3.14.2 or later, and run this again."
}

# Environments

# Held until the calling subshell exits. macOS has no flock, but it has Perl.
lock_installs() {
  mkdir -p "$TOOLS"
  exec 9>"$TOOLS/install.lock"
  if have flock; then
    flock 9
  elif have perl; then
    perl -e 'open(my $lock, ">&=", 9) or die $!; flock($lock, 2) or die $!'
  fi
}

# conda-forge's Python has its own path, unquoted, in its compiler flags.
allow_spaces_in_path() {
  local shared=-shared
  case $PYTHON in *" "*) ;; *) return 0 ;; esac
  [ "$(uname)" != Darwin ] || shared="-bundle -undefined dynamic_lookup"
  export CC=${CC:-cc} CXX=${CXX:-c++} CFLAGS=${CFLAGS:--O2} CXXFLAGS=${CXXFLAGS:--O2}
  export LDSHARED="$CC $shared" LDCXXSHARED="$CXX $shared"
}

explain_failed_install() {
  say "" "Could not install the Python packages; the cause is above."
  if ! have c++ && ! have g++ || { [ "$(uname)" = Darwin ] && ! xcode-select -p >/dev/null 2>&1; }; then
    say "pymicro-vad and pyspeex-noise need a C++ compiler, and there is none. Get one with:" \
      "  macOS           xcode-select --install" \
      "  Debian, Ubuntu  sudo apt install g++" \
      "  Fedora          sudo dnf install gcc-c++" \
      "  without root    micromamba create -n cxx -c conda-forge cxx-compiler, then activate it"
  else
    say "They come from https://pypi.org. If Python.h is missing, install Python's headers."
  fi
}

# The path is part of it because an environment does not survive a move.
fingerprint() { { echo "$ROOT"; cat "$ROOT/pyproject.toml" "$ROOT/uv.lock"; } | cksum; }

is_current() {
  [ -x "$1/bin/python" ] && [ "$(cat "$1/.fingerprint" 2>/dev/null)" = "$(fingerprint)" ]
}

# ensure_env fast|live: make .venv/<name> match the lock file.
ensure_env() {
  local venv=$ROOT/.venv/$1
  is_current "$venv" && return
  (
    lock_installs
    is_current "$venv" && exit
    ensure_tools
    allow_spaces_in_path
    say "Installing .venv/$1. The first time takes a minute or two."
    wanted=$(fingerprint)
    unset VIRTUAL_ENV
    UV_PROJECT_ENVIRONMENT=$venv "$UV" sync --quiet --frozen --compile-bytecode \
      --project "$ROOT" --python "$PYTHON" --group "$1" >&2 ||
      { explain_failed_install; exit 1; }
    echo "$wanted" >"$venv/.fingerprint"
  ) || exit 1
}

# exec_isolated PYTHON ARGS...: become Python, with only loopback if the system allows.
exec_isolated() {
  local flags
  for flags in -n -rn; do
    if unshare "$flags" "$1" -IS "$ROOT/scripts/loopback.py" true 2>/dev/null; then
      exec unshare "$flags" "$1" -IS "$ROOT/scripts/loopback.py" "$@"
    fi
  done
  exec "$@"
}
