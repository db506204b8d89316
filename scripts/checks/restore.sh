# shellcheck shell=bash
# Upgrading, backing up and restoring, on both databases, with TLS and through PgBouncer, as the manual says

need_postgres
has sqlite3 || debian_packages sqlite3
[ -x /usr/sbin/pgbouncer ] || has pgbouncer || debian_packages pgbouncer
scripts/package >/dev/null
release_tests restore
