# shellcheck shell=bash
# The journeys, against the release build of the server

need_chromium
need_old_firefox
need_postgres
playwright test --config tests/journeys
