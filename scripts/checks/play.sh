# shellcheck shell=bash
# scripts/play makes its quick build, and serves the arcade and the demo

start_server env -u ARCADE_SKIP_BUILD PORT=0 scripts/play
for page in / /demo/ /demo/store /admin/ /admin/console.js /healthz; do
  curl --silent --show-error --fail --output /dev/null "$SERVER_URL$page"
done
ARCADE_PLAY_URL=$SERVER_URL/ release_tests play
