# shellcheck shell=bash
# Ten thousand schedules each of the outbox against the ledger, and of three people on one phone

source scripts/lib/bench-server.sh
bench_server simulation
cargo test --locked --lib -p bubble-arcade ten_thousand_schedules -- --ignored
