# shellcheck shell=bash
# The journeys, against the release build of the server

need_chromium
need_old_firefox
playwright test
