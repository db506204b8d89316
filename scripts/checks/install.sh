# shellcheck shell=bash
# The last commit's server, from cargo install, plays every game

# A folder of its own keeps this server out of target/release. The copy saves compiling the dependencies.
if [ ! -d target/install ]; then
  mkdir target/install
  cp -a target/release target/install/
fi
scripts/package >/dev/null
release_tests install
