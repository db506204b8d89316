# shellcheck shell=bash
# Damaged saves, settings, levels, links, spreadsheets, replies and host messages, in the browser

release_tests browser-fuzz --workers=2
