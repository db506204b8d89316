// The settings that decide which page this is and how it looks, and so must hold before the program starts.

import { FILES, byId, currentPage, twice, warn } from "./files.js";
import { loadPart } from "./parts.js";

/** @param {unknown} games */
function chooseGames(games) {
  if (!Array.isArray(games) || !games.length || games.some((game) => !FILES.games.includes(game)))
    return warn(`config.json: games: must list one or more of ${FILES.games}`);
  const asked = currentPage();
  FILES.games = [...new Set(games)];
  if (asked === "arcade" && FILES.games.length === 1) {
    const path = location.pathname.replace(/(index\.html)?$/, `${games[0]}/$1`);
    history.replaceState(null, "", path + location.search + location.hash);
    loadPart(games[0]);
  } else if (asked !== currentPage() && "embed" in document.documentElement.dataset) {
    location.replace("404.html");
  }
}

export async function applyBrand() {
  let config;
  try {
    config = JSON.parse(byId("config").textContent);
  } catch {
    // The program names any fault in the file.
  }
  const { games, name, logo, theme } = config ?? {};
  const hostsTheme = new URLSearchParams(location.search).get("theme");
  if (games != null) chooseGames(games);
  // Most sites have none of these, and do not download the code.
  if (name ?? logo ?? theme ?? hostsTheme) {
    /** @type {typeof import("../brand/start.js")} */
    const script = await twice(
      (again) => import(`${document.baseURI}${FILES.brand}${again ? "#again" : ""}`),
    );
    script.applyBrand({ name, logo, theme }, hostsTheme);
  }
}
