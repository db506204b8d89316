// What there is to fetch, and how it is fetched.

/**
 * @typedef {{ path: string, bytes: number }} Wasm
 *
 * @typedef {object} Part What is fetched when one of the program's split points is first called.
 * @property {Wasm[]} wasm
 * @property {string} [styles] A game's, unless they are in the page.
 * @property {string[]} [assets] What its first screen needs.
 *
 * @typedef {object} Files
 * @property {Wasm} wasm
 * @property {Record<string, Part | undefined>} parts
 * @property {string} text A catalogue's address, with `*` for its language.
 * @property {string} wholeText The same, with all the texts that this page can come to need.
 * @property {Record<string, unknown>} languages Our own, each with its name.
 * @property {string[]} games Once the settings are here, only those that they list.
 * @property {string} brand The script that gives the page an operator's name, logo and theme.
 * @property {string[]} otherGames Those whose texts are not in `text`.
 * @property {string[]} assets What the first screen needs, where that is not in a part.
 * @property {string} [offline] The page that the service worker keeps for this one. Only releases have it.
 * @property {string} [release] What tells this release from every other.
 * @property {boolean} isLost The page may be served at any depth, and must find the arcade's root.
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Files} */
export const FILES = JSON.parse(byId("files").textContent);
/** @type {Record<string, Promise<Response | string>>} What the page's head has asked for, or why that failed. */
const early = Reflect.get(window, "arcadeEarly") ?? {};
export const loadingScreen = byId("loading");

/** @type {(message: unknown) => undefined} */
export const warn = (message) => void console.warn("Bubble Arcade:", message);
/** @type {(ms: number) => Promise<undefined>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The prefix of the texts of the page that the address names. */
export function currentPage() {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const name = path.replace(/^embed\/|\/?(index\.html)?$/g, "");
  if (name === "trail/editor" && FILES.games.includes("trail")) return "trail-editor";
  return FILES.games.includes(name) ? name : name ? "not-found" : "arcade";
}

/**
 * @param {string} path
 * @param {RequestCache} [cache]
 */
export async function neededFile(path, cache) {
  const asked = early[path] ?? fetch(path, { cache });
  delete early[path];
  const response = await asked;
  if (typeof response === "string") throw new Error(`${path}: ${response}`);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response;
}

/**
 * Tries once more, past the browser's cache, which may hold an error or a captive portal's page.
 * @template T
 * @param {(cache?: RequestCache) => Promise<T>} attempt
 */
export const twice = (attempt) => attempt().catch(() => attempt("reload"));

/**
 * One of the operator's files, which need not be there.
 * @param {string} path
 */
export async function optionalFile(path) {
  try {
    const response = await fetch(path, { cache: "no-cache" });
    // Some hosts answer for a missing file with a page.
    if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
      return new Uint8Array(await response.arrayBuffer());
    }
    await response.body?.cancel();
  } catch {
    warn(`${path} could not be fetched, so the defaults are used`);
  }
  return undefined;
}
