# shellcheck shell=bash
# Builds the release site. Source it after tools.sh.

# Apart from other builds, since switching these flags on and off recompiles the macro crates.
SMALL_WASM_DIR=${CARGO_TARGET_DIR:-$ROOT/target}/small

SMALL_WASM_FLAGS="-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none -Csymbol-mangling-version=v0"

# Runs a command whose wasm gets a standard library rebuilt for size, with no
# panic messages. The flags are unstable, which is one reason why tools.sh pins
# the compiler. Plain `trunk build --release` gives the same site, only larger.
with_small_wasm() (
  # Cargo lets these two replace all other flags, but adds a target's own to those in .cargo/config.toml.
  local callers=${CARGO_ENCODED_RUSTFLAGS-${RUSTFLAGS-}}
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  callers="${callers//$'\x1f'/ } ${CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS-}"
  [[ ! $callers =~ target-(cpu|feature) ]] ||
    fail "the site is built for the oldest browsers, so RUSTFLAGS may not set target-cpu or target-feature"
  CARGO_TARGET_DIR=$SMALL_WASM_DIR \
    RUSTC_BOOTSTRAP=1 \
    CARGO_UNSTABLE_BUILD_STD=std,panic_abort \
    CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$callers $SMALL_WASM_FLAGS" \
    "$@"
)

build_site() {
  say "Building the site in dist/"
  # All of the programs first, so that they link side by side.
  with_small_wasm cargo build --locked --profile web --target wasm32-unknown-unknown -p bubble-arcade -p arcade-console --bins
  with_small_wasm trunk build --release --locked
}
