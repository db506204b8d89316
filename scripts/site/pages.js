// Each route as a real file, with all that its first paint needs inside it.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { filesIn, joinModules } from "./files.js";
import { EDITOR, GAMES, MENU } from "./games.js";
import { CATALOGUES } from "./text.js";

/**
 * @typedef {object} Page
 * @property {string} path
 * @property {string} name The prefix of its texts.
 * @property {boolean} [isEmbed]
 *
 * @typedef {object} Build
 * @property {string} template
 * @property {string} assets
 * @property {import("../../site/boot/files.js").Files} files What the loader fetches.
 * @property {string} bindings The script that runs its wasm.
 * @property {string[]} styledGames Those whose style sheets are in the page.
 * @property {(source: string, kind: "js" | "css") => string} shrink
 * @property {string} [release] What tells this release from every other. A development build has none.
 */

/** The program of every page but the embeds. */
export const ARCADE = "bubble-arcade";
export { GAMES };
/** The other sheets in styles/ follow these, in the order of their names. */
const FIRST_STYLES = ["tokens.css", "base.css"];
const BOOT = ["files", "text", "programs", "parts", "brand", "offline", "translation", "start"];

/** @type {Page[]} */
export const PAGES = [
  { path: "index.html", name: "arcade" },
  { path: "404.html", name: "not-found" },
  ...GAMES.map((name) => ({ path: `${name}/index.html`, name })),
  { path: `${EDITOR.route}index.html`, name: EDITOR.name },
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

/** @type {(paths: string[], assets: string) => string} */
const joinStyles = (paths, assets) =>
  paths
    .map(read)
    .join("\n")
    .replace(/(?:\.\.\/)+(assets\/[\w/-]+\.svg)\?inline/g, (_, path) => dataUrl(read(path)))
    .replace(/(\.\.\/)+assets\//g, assets);

/**
 * For a picture that is smaller than an answer's headers. Escaping any more would compress worse.
 * @param {string} svg
 */
const dataUrl = (svg) =>
  `data:image/svg+xml,${svg.replace(/\s+/g, " ").replaceAll('"', "'").replace(/[%#]/g, encodeURIComponent)}`;

/**
 * The sheets in a game's folder, in the order of their names.
 * @type {(game: string, assets: string) => string}
 */
export const gameStyles = (game, assets) =>
  existsSync(`styles/games/${game}`) ? joinStyles(filesIn(`styles/games/${game}`), assets) : "";

/**
 * Asks for the wasm from the page's first packet, so that the round trip passes while the rest of the page
 * comes. A preload link would do, but Safari would then fetch the file twice.
 * @param {Page} page
 * @param {Build["files"]} files
 */
function earlyScript(page, { wasm, parts, isLost }) {
  const own = parts[page.name === "arcade" ? MENU : page.name]?.wasm ?? [];
  const paths = isLost ? [] : [wasm, ...own].map(({ path }) => path);
  return `arcadeEarly={};${JSON.stringify(paths)}.map(p=>arcadeEarly[p]=fetch(p).catch(String))`;
}

/**
 * What a chat app shows for a link. Most of them want the picture's whole address, which only
 * ARCADE_URL can tell a build.
 * @param {Page} page
 * @param {string} root
 */
function previewTags({ name, isEmbed }, root) {
  const description = CATALOGUES.en[`${name}.description`];
  if (isEmbed || !description) return "";
  const site = process.env.ARCADE_URL?.replace(/\/?$/, "/") ?? root;
  const tags = [
    ["property", "og:title", CATALOGUES.en[`${name}.name`]],
    ['name="description" property', "og:description", description],
    [`data-site="${escapeHtml(site)}" property`, "og:image", `${site}previews/${name}.jpg`],
    ["name", "twitter:card", "summary_large_image"],
  ];
  return tags
    .map(([kind, key, value]) => `<meta ${kind}="${key}" content="${escapeHtml(String(value))}">`)
    .join("");
}

/**
 * @param {Page} page
 * @param {Build} build
 */
export function renderPage(page, { template, assets, files, bindings, styledGames, shrink, release }) {
  const sheets = readdirSync("styles").filter((name) => name.endsWith(".css"));
  const shared = [...new Set([...FIRST_STYLES, ...sheets.sort()])].map((name) => `styles/${name}`);
  const styles = [joinStyles(shared, assets), ...styledGames.map((game) => gameStyles(game, assets))];
  /** @type {Record<string, unknown>} */
  const marks = {
    ...CATALOGUES.en,
    page: page.name,
    assets,
    title: CATALOGUES.en[`${page.name}.name`],
    // `trunk serve` answers for any unknown address with the front page.
    root: release ? "../".repeat(page.path.split("/").length - 1) || "./" : "/",
  };
  /** @type {Record<string, string>} */
  const blocks = {
    styles: shrink(styles.join("\n"), "css"),
    early: earlyScript(page, files),
    boot: shrink(joinModules("site/boot", BOOT), "js"),
    bindings,
    files: inlineJson({ ...files, release }),
  };
  return template
    .replace(/<!--.*?-->|<link data-trunk.*?>/gs, "")
    .replace(/>\s+</g, "><")
    .replace("<html ", page.isEmbed ? "<html data-embed " : "<html ")
    .replace(/%([a-z.]+)%/g, (_, name) => escapeHtml(String(marks[name])))
    .replace("</title>", (end) => end + previewTags(page, String(marks.root)))
    .replace(/ data-fill="(\w+)">/g, (_, name) => `>${blocks[name]}`);
}
