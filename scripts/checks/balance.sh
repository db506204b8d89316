# shellcheck shell=bash
# Every game's balance and daily rounds, at full size

target/release/arcade-lab balance
target/release/arcade-lab daily check
target/release/arcade-lab quests balance
