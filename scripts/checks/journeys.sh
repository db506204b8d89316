# shellcheck shell=bash
# All the journeys, the slow ones too, against the release build of the server

need_chromium
need_old_firefox
need_postgres
playwright test --config tests/journeys
