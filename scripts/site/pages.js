// Each route as a real file, with all that its first paint needs inside it.

import { existsSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Page
 * @property {string} path
 * @property {string} name The prefix of its texts.
 * @property {boolean} [isEmbed]
 *
 * @typedef {object} Build
 * @property {string} template
 * @property {string} assets
 * @property {object} files What the loader fetches.
 * @property {(source: string, kind: "js" | "css") => string} shrink
 * @property {string} [release] What tells this release from every other. A development build has none.
 */

export const GAMES = ["coin-shooter", "trail", "renewals"];
const SHARED_STYLES = ["tokens", "base", "controls", "panels", "lobby"];

/** @type {Page[]} */
export const PAGES = [
  { path: "index.html", name: "arcade" },
  { path: "404.html", name: "not-found" },
  ...GAMES.map((name) => ({ path: `${name}/index.html`, name })),
  ...GAMES.map((name) => ({ path: `embed/${name}/index.html`, name, isEmbed: true })),
];

/**
 * The service worker keeps each embed's page, and the front page for all of the arcade's routes.
 * @param {Page} page
 */
export const offlinePage = (page) => (page.isEmbed ? `embed/${page.name}/` : "./");

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** @param {unknown} value */
const inlineJson = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");

/**
 * @param {Page} page
 * @param {Build} build
 */
export function renderPage(page, { template, assets, files, shrink, release }) {
  const otherGames = page.isEmbed ? GAMES.filter((game) => game !== page.name) : [];
  /** @type {Record<string, string>} */
  const catalogue = JSON.parse(read("assets/text/en.json"));
  const text = Object.entries(catalogue).filter(
    ([key]) => ![...otherGames, "boot"].includes(key.split(".")[0]),
  );
  const gameStyles = GAMES.filter((game) => !otherGames.includes(game)).map((game) => `games/${game}`);
  const sheets = [...SHARED_STYLES, ...gameStyles].map((name) => `styles/${name}.css`).filter(existsSync);
  const styles = sheets
    .map(read)
    .join("\n")
    .replace(/(\.\.\/)+assets\//g, assets);
  const sprites = `${page.name}/sprites.svg`;
  const images = existsSync(`assets/${sprites}`) ? [assets + sprites] : [];

  /** @type {Record<string, string>} */
  const marks = {
    ...catalogue,
    page: page.name,
    assets,
    title: catalogue[`${page.name}.name`],
    // `trunk serve` answers for any unknown address with the front page.
    root: release ? "../".repeat(page.path.split("/").length - 1) || "./" : "/",
  };
  /** @type {Record<string, string>} */
  const blocks = {
    styles: shrink(styles, "css"),
    boot: shrink(read("site/boot.js"), "js"),
    files: inlineJson({
      ...files,
      images,
      release,
      offline: release && offlinePage(page),
      isLost: page.name === "not-found",
    }),
    text: inlineJson(Object.fromEntries(text)),
  };
  return template
    .replace(/<!--.*?-->/gs, "")
    .replace(/>\s+</g, "><")
    .replace("<html ", page.isEmbed ? "<html data-embed " : "<html ")
    .replace(/%([a-z.]+)%/g, (_, name) => escapeHtml(marks[name]))
    .replace(/ data-fill="(\w+)">/g, (_, name) => `>${blocks[name]}`);
}
