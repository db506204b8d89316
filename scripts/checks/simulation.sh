# shellcheck shell=bash
# Ten thousand schedules of the outbox against the ledger

source scripts/lib/bench-server.sh
bench_server simulation
