# shellcheck shell=bash
# Upgrading, backing up and restoring, on both databases, as the manual says

need_postgres
has sqlite3 || debian_packages sqlite3
scripts/package >/dev/null
release_tests restore
