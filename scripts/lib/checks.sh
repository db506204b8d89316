# shellcheck shell=bash
# What the parts of scripts/check-release share. Source it after tools.sh.

source scripts/lib/browsers.sh
source scripts/lib/server-tools.sh

# Call it in a subshell: when that ends, so do the part's folder and its server.
run_part() {
  set -e
  WORK=$(mktemp -d)
  trap '[ -z "${SERVER_PID:-}" ] || { kill "$SERVER_PID" && wait "$SERVER_PID"; }; rm -rf "$WORK"' EXIT
  # shellcheck source=/dev/null
  source "scripts/checks/$1.sh"
}

# start_server COMMAND...: runs it until the part ends, and sets SERVER_URL once it listens.
start_server() {
  : >"$WORK/server.log"
  "$@" >>"$WORK/server.log" 2>&1 &
  SERVER_PID=$!
  until SERVER_URL=$(sed -n 's/^Listening on //p' "$WORK/server.log") && [ -n "$SERVER_URL" ]; do
    kill -0 "$SERVER_PID" 2>/dev/null || fail "the server stopped: $(cat "$WORK/server.log")"
    sleep 0.2
  done
}

# release_tests NAME [OPTION...]: runs tests/release/NAME.spec.ts.
release_tests() {
  need_chromium
  # A folder for each, or the next part would delete what a failure left.
  playwright test --config tests/release --output "target/playwright-release/$1" "/$1.spec.ts" "${@:2}"
}
