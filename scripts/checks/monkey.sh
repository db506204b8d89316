# shellcheck shell=bash
# Ten minutes of seeded random input at each game and at the screens around them, side by side

release_tests monkey --workers=4
