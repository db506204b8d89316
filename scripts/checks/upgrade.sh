# shellcheck shell=bash
# A browser and a server of the first release, upgraded in place

# ARCADE_RELEASED may name a checkout of this commit in which scripts/build has run.
commit=336cbf6
if [ -z "${ARCADE_RELEASED:-}" ]; then
  ARCADE_RELEASED=$TOOLS/release-$commit
  if [ ! -e "$ARCADE_RELEASED/.complete" ]; then
    git archive --output "$WORK/source.tar" $commit || fail "cannot read $commit: a shallow clone needs git fetch --unshallow"
    say "Building $commit in $ARCADE_RELEASED (once)"
    mkdir -p "$ARCADE_RELEASED"
    tar -xf "$WORK/source.tar" -C "$ARCADE_RELEASED"
    env -u ARCADE_SKIP_BUILD -u CARGO_TARGET_DIR -u RUSTFLAGS "$ARCADE_RELEASED/scripts/build"
    touch "$ARCADE_RELEASED/.complete"
  fi
fi
export ARCADE_RELEASED
release_tests upgrade
