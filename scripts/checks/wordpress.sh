# shellcheck shell=bash
# The plugin, uploaded to Debian's WordPress: signing in, playing, collecting, giving and signing out

debian_packages wordpress wordpress-theme-twentytwentythree mariadb-server php-cli php-mysql
scripts/package >/dev/null
release_tests wordpress
