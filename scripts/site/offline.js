// What lets a release be installed, and open with no network.

import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { filesIn } from "./files.js";
import { EDITOR, GAMES, gameOf } from "./games.js";
import { offlinePage } from "./pages.js";
import { CATALOGUES } from "./text.js";

/** The pictures of quests, causes and seasons, and every landscape but the first, are kept on use. */
const LATER_ART = /^(causes|looks)\/|^trail\/(quests\/|shore|autumn|desert|snow|night)/;

/**
 * When a part is kept: once its game is on offer, once that game has been opened, or only once the part is used.
 * @param {string} part
 */
function keptWhen(part) {
  const game = gameOf(part);
  if (!game) return part === "groups" ? "used" : "offered";
  if ([game, `${game}-deferred`].includes(part)) return "offered";
  // A streak must not depend on the network.
  return [`${game}-features`, `${game}-screens`].includes(part) ? "opened" : "used";
}

/**
 * The worker's source, with this release's files listed in it.
 * @param {string} id
 * @param {{ page: import("./pages.js").Page, files: import("../../site/boot/files.js").Files }[]} published
 * @param {string} assets
 */
export function serviceWorker(id, published, assets) {
  const all = filesIn("assets").map((path) => relative("assets", path).split(sep).join("/"));
  // Later packs of levels are kept as the player comes near them.
  const firstPack = all.filter((path) => path.startsWith("trail/levels/")).slice(0, 1);
  const needed = [...all.filter((path) => path.endsWith(".svg") && !LATER_ART.test(path)), ...firstPack];

  const pages = published
    .filter(({ page }) => page.isEmbed || page.name === "arcade")
    .map(({ page, files }) => {
      const own = needed.filter((path) => !page.isEmbed || path.includes(page.name) || path === "icon.svg");
      const parts = Object.entries(files.parts)
        // An embed that runs the arcade's program shows only its own game.
        .filter(([name]) => !files.otherGames.includes(gameOf(name) ?? ""))
        .map(([name, part]) => ({
          name,
          game: page.isEmbed ? undefined : gameOf(name),
          keptWhen: keptWhen(name),
          files: [...(part?.wasm ?? []).map(({ path }) => path), part?.styles ?? []].flat(),
        }));
      return [
        offlinePage(page),
        {
          base: files.wasm.path,
          parts,
          texts: [...new Set([files.text, files.wholeText])],
          art: own.map((path) => assets + path),
        },
      ];
    });
  const release = {
    id,
    games: GAMES,
    assets,
    brand: published[0].files.brand,
    routes: [...GAMES.map((game) => `${game}/`), EDITOR.route],
    pages: Object.fromEntries(pages),
  };
  return `const RELEASE = ${JSON.stringify(release)};\n${readFileSync("site/worker/service-worker.js", "utf8")}`;
}

/** @param {string} assets */
export function webManifest(assets) {
  const name = CATALOGUES.en["arcade.name"];
  const icons = [192, 512].map((side) => ({
    src: `${assets}icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  const colours = { background_color: "#56307c", theme_color: "#56307c" };
  return JSON.stringify({
    name,
    start_url: "./",
    scope: "./",
    display: "standalone",
    ...colours,
    icons,
  });
}
