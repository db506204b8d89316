# shellcheck shell=bash
# Measures arcade-server. Source it after tools.sh.

# shellcheck source=scripts/lib/server-tools.sh
. "$ROOT/scripts/lib/server-tools.sh"

# bench_server [PART...]: prints Markdown.
bench_server() {
  need_postgres
  cargo bench --quiet --locked -p arcade-server --bench server -- "$@"
}
