# shellcheck shell=bash
# Damaged saves, settings, levels, links, code files, tokens and requests

need_postgres
# The same packages as scripts/test, so that its build is used. It has overflow checks.
tests=(cargo test --locked -p arcade-rules -p arcade-protocol -p arcade-server -p arcade-lab --test server)
export ARCADE_FUZZ_SECONDS=${ARCADE_FUZZ_SECONDS:-20} ARCADE_FUZZ_SEED=${ARCADE_FUZZ_SEED:-$RANDOM}
"${tests[@]}" --no-run
# A case that takes a gigabyte, or never ends, is a fault too.
ulimit -d 1000000
timeout $((ARCADE_FUZZ_SECONDS * 20 + 300)) "${tests[@]}" -- fuzz:: --nocapture
