# shellcheck shell=bash
# What arcade-server's tests need. Source it after tools.sh.

# The tests start and stop a PostgreSQL of their own, so only its programs are needed.
need_postgres() {
  if has initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    return
  elif can_install_debian_packages; then
    debian_packages postgresql
  else
    conda_packages postgresql postgresql
    PATH=$PATH:$TOOLS/postgresql/bin
  fi
}

# need_interpreter PROGRAM DEBIAN_PACKAGE CONDA_PACKAGE
need_interpreter() {
  if has "$1"; then
    return
  elif can_install_debian_packages; then
    debian_packages "$2"
  else
    conda_packages "$3" "$3"
    PATH=$PATH:$TOOLS/$3/bin
  fi
}

# After this, plain `cargo test -p arcade-server` works.
need_server_test_tools() {
  need_postgres
  need_interpreter php php-cli php
  need_interpreter python3 python3 python
  need_interpreter node nodejs nodejs
}
