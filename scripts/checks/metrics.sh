# shellcheck shell=bash
# The metrics, on their own address, against promtool

has promtool || debian_packages prometheus
server=$ROOT/target/release/arcade-server
ARCADE_TOKEN_SECRET=$(openssl rand -hex 32)
export ARCADE_TOKEN_SECRET
start_server "$server" serve --demo --listen 127.0.0.1:0 --metrics-listen 127.0.0.1:0 --database "sqlite://$WORK/arcade.sqlite"

for coins in 45 46; do
  curl --silent --output /dev/null "$SERVER_URL/games/coin-shooter/collect" -H "Idempotency-Key: $coins" \
    -H "Authorization: Bearer $("$server" token --player 42)" -d "{\"points\":450,\"rate\":{\"points\":100,\"coins\":10},\"coins\":$coins}"
done
curl --silent --fail "$(sed -n 's/^Metrics at //p' "$WORK/server.log")" >"$WORK/metrics"
promtool check metrics <"$WORK/metrics"
for line in 'arcade_collects_total 1' 'arcade_refusals_total{code="wrong_coins"} 1' 'arcade_database_up 1' \
  'arcade_request_duration_seconds_count{route="/games/coin-shooter/collect"} 2' 'arcade_stock_codes{offer="sample-delivery"} '; do
  grep -qF "$line" "$WORK/metrics" || fail "the metrics lack $line"
done
! curl --silent --fail --output /dev/null "$SERVER_URL/metrics" || fail "the metrics are on the players' address"
