# shellcheck shell=bash
# The manual's links, commands and snippets

node scripts/lib/settings-page.js | cmp -s - docs/all-settings.md ||
  fail "run: node scripts/lib/settings-page.js > docs/all-settings.md"
release_tests docs
