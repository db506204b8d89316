# shellcheck shell=bash
# Each archive, unpacked outside the checkout, plays every game

scripts/package >"$WORK/first"
scripts/package | diff "$WORK/first" - || fail "packaging twice gave different archives"
release_tests archives
