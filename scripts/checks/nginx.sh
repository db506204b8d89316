# shellcheck shell=bash
# The nginx example and the systemd unit, set up as the manual says

debian_packages nginx libnginx-mod-http-brotli-static
has systemd-analyze || debian_packages systemd
scripts/package >/dev/null
release_tests nginx
