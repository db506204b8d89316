# shellcheck shell=bash
# Every game's balance, at full size

target/release/arcade-lab balance
