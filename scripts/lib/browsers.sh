# shellcheck shell=bash
# The browsers that journeys and benchmarks drive. Source it after tools.sh.

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome ||
    debian_packages chromium chromium-headless-shell fonts-dejavu-core
}

# Older than the oldest Firefox that we support, and the nearest to it that can be installed.
need_old_firefox() {
  conda_packages firefox-78 firefox=78.15.0esr geckodriver=0.30.0
  export OLD_FIREFOX=$TOOLS/firefox-78/bin
  "$OLD_FIREFOX/FirefoxApp/firefox" --version >/dev/null 2>&1 || debian_packages libdbus-glib-1-2 libgtk-3-0 libxt6
}
