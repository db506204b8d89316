# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH.
# They go in one folder outside the checkout, so that every clone shares them.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${ARCADE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/bubble-arcade}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
SPLITTER_VERSION=0.2.4
cd "$ROOT" || exit 1

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }

can_install_debian_packages() {
  has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }
}

# debian_packages NAME...: installs those that are missing.
debian_packages() {
  local name missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for name in "$@"; do
    dpkg-query -W -f '${Status}' "$name" 2>/dev/null | grep -q 'ok installed' || missing+=("$name")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  can_install_debian_packages || fail "cannot install ${missing[*]}: that needs apt-get, as root or with sudo"
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  say "Installing ${missing[*]} with apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

conda_client() {
  local client
  for client in micromamba mamba conda; do
    command -v "$client" && return
  done
  return 1
}

# conda_packages FOLDER SPEC...: installs them in $TOOLS/FOLDER, once.
conda_packages() {
  local prefix=$TOOLS/$1 client
  shift
  [ ! -e "$prefix/.complete" ] || return 0
  client=$(conda_client) || fail "cannot install $*: micromamba, mamba or conda is needed"
  say "Installing $* from conda-forge in $prefix"
  rm -rf "$prefix"
  "$client" create -y -q -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  touch "$prefix/.complete"
}

# cargo_program CRATE VERSION PROGRAM: compiles it into $TOOLS, once.
# Unoptimised it compiles soonest. A script that runs it often sets TOOLS_OPT_LEVEL, and gets a copy of its own.
cargo_program() {
  local prefix=$TOOLS/$3-$2${TOOLS_OPT_LEVEL:+-opt$TOOLS_OPT_LEVEL}
  PATH=$prefix/bin:$PATH
  "$3" --version 2>/dev/null | grep -qF " $2" && return
  say "Compiling $3 $2 into $prefix (a minute or two, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=${TOOLS_OPT_LEVEL:-0} cargo install --quiet "$1" --version "$2" --bin "$3" --root "$prefix"
  hash -r
}

rustup_has_toolchain() {
  local installed part
  installed=$(RUSTUP_AUTO_INSTALL=0 rustup component list --installed --toolchain "$RUST_VERSION" 2>/dev/null) || return 1
  for part in rust-std-wasm32-unknown-unknown rust-src clippy rustfmt; do
    grep -q "^$part" <<<"$installed" || return 1
  done
}

install_with_rustup() {
  say "Installing Rust $RUST_VERSION and its wasm target with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
    --component clippy,rustfmt,rust-src --target wasm32-unknown-unknown
}

need_rust() {
  local conda_rust=rust-$RUST_VERSION
  has cc || debian_packages build-essential
  if has rustup && { rustup_has_toolchain || { [ ! -e "$TOOLS/$conda_rust/.complete" ] && install_with_rustup; }; }; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    PATH=$(dirname "$(rustup which cargo)"):$PATH
  else
    conda_packages "$conda_rust" {rust,rust-src,rust-std-wasm32-unknown-unknown}"=$RUST_VERSION"
    PATH=$TOOLS/$conda_rust/bin:$PATH
  fi
}

need_node() {
  if ! has npm || ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'; then
    conda_packages node-22 nodejs=22
    PATH=$TOOLS/node-22/bin:$PATH
  fi
}

need_npm_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Installing the npm packages in package-lock.json"
    npm ci --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock
  fi
  PATH=$ROOT/node_modules/.bin:$PATH
}

need_trunk() {
  if trunk --version 2>/dev/null | grep -qF " $TRUNK_VERSION"; then
    return
  elif conda_client >/dev/null; then
    conda_packages "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION"
    PATH=$TOOLS/trunk-$TRUNK_VERSION/bin:$PATH
  else
    cargo_program trunk "$TRUNK_VERSION" trunk
  fi
}

# It has no --version.
need_splitter() {
  local prefix=$TOOLS/wasm-split-cli-$SPLITTER_VERSION
  PATH=$prefix/bin:$PATH
  [ ! -x "$prefix/bin/wasm-split-cli" ] || return 0
  say "Compiling wasm-split-cli $SPLITTER_VERSION into $prefix (a minute, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo install --quiet --locked wasm_split_cli_support \
    --version "$SPLITTER_VERSION" --features build-binary --root "$prefix"
}

# npm's wasm-opt does the same work, in several times as long.
need_binaryen() {
  conda_client >/dev/null || return 0
  conda_packages binaryen-121 binaryen=121
  PATH=$TOOLS/binaryen-121/bin:$PATH
}

# Trunk takes it from PATH.
need_wasm_bindgen() {
  cargo_program wasm-bindgen-cli "$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)" wasm-bindgen
}

# All that a development build needs.
need_dev_tools() {
  need_rust
  need_node
  need_trunk
  need_wasm_bindgen
}

# All that a release build and the linters need.
need_build_tools() {
  need_dev_tools
  need_npm_packages
  need_binaryen
  need_splitter
}
