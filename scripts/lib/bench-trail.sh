# shellcheck shell=bash
# Measures Bubble Trail's rules in wasm. Source it after tools.sh.

# bench_trail_targets: prints a line of Markdown, and fails if the target is missed.
bench_trail_targets() {
  cargo build --quiet --locked --profile web --target wasm32-unknown-unknown \
    -p arcade-rules --example trail_targets || return
  node "$ROOT/scripts/lib/bench-trail.js" \
    "${CARGO_TARGET_DIR:-$ROOT/target}/wasm32-unknown-unknown/web/examples/trail_targets.wasm"
}
