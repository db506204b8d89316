# shellcheck shell=bash
# Holds the rules in wasm to the native ones. Source it after site.sh.

# Fails unless every level's recorded solution scores the same in both.
check_wasm_scores() {
  local example=(--quiet --locked -p arcade-rules --example trail_scores) scores
  scores=$(cargo run "${example[@]}")
  EXPECTED_SCORES=$scores with_small_wasm cargo build "${example[@]}" --profile web --target wasm32-unknown-unknown
  node "$ROOT/scripts/lib/wasm-scores.js" \
    "$SMALL_WASM_DIR/wasm32-unknown-unknown/web/examples/trail_scores.wasm"
}
