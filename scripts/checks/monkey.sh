# shellcheck shell=bash
# Ten minutes of seeded random input at each game, side by side

release_tests monkey --workers=3
