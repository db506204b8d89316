# shellcheck shell=bash
# A round of each game in Firefox 78 and in WebKitGTK

need_old_firefox
{ has WebKitWebDriver && has xvfb-run; } || debian_packages webkit2gtk-driver xvfb xauth
release_tests browsers
