# shellcheck shell=bash
# The manual's links, commands and snippets

release_tests docs
