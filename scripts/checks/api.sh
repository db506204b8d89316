# shellcheck shell=bash
# Schemathesis against the server's own OpenAPI document

venv=$TOOLS/schemathesis-4.32.5
if [ ! -x "$venv/bin/schemathesis" ]; then
  need_interpreter python3 python3 python
  python3 -c "import ensurepip" 2>/dev/null || debian_packages python3-venv
  say "Installing Schemathesis in $venv"
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check schemathesis==4.32.5
fi

server=$ROOT/target/release/arcade-server
ARCADE_TOKEN_SECRET=$(openssl rand -hex 32)
export ARCADE_TOKEN_SECRET
cd "$WORK" || exit
cat >config.json <<JSON
{
  "requests_per_minute": 100000000,
  "play_records": true,
  "trail": { "offers": [{ "id": "ten-off", "kind": "discount", "title": "10% off", "price": 5 }] }
}
JSON
start_server "$server" serve --listen 127.0.0.1:0 --database sqlite://arcade.sqlite --config config.json --log error

PLAYER_TOKEN=$("$server" token --player 42) SERVICE_TOKEN=$("$server" token --service) \
  "$venv/bin/schemathesis" --config-file "$ROOT/scripts/checks/schemathesis.toml" \
  run --seed "${ARCADE_FUZZ_SEED:-1}" "$SERVER_URL/openapi.json"
