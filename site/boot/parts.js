// Fetches the parts of the program that `#[wasm_split]` has marked, each when it is first wanted.

import { FILES, neededFile, sleep, twice, warn } from "./files.js";
import { STALLED_MS, compile } from "./programs.js";
import { addOtherTexts } from "./text.js";

/** A game whose pictures do not come draws plain shapes. */
const IMAGE_WAIT_MS = 8000;

/** @type {(exports: WebAssembly.Exports) => void} */
export let shareExports;
/** @type {Promise<WebAssembly.Exports>} What the parts import from the base. */
const baseExports = new Promise((resolve) => (shareExports = resolve));

/** @type {Record<string, Promise<unknown> | undefined>} By path, since parts share files. */
const attempts = {};

/**
 * An attempt that fails is forgotten. The next passes the browser's cache by, which may hold a captive portal's page.
 * @param {string} path
 * @param {(cache?: RequestCache) => Promise<unknown>} attempt
 */
function once(path, attempt) {
  return (attempts[path] ??= attempt(path in attempts ? "reload" : undefined).catch((error) => {
    attempts[path] = undefined;
    throw error;
  }));
}

/** @param {import("./files.js").Wasm} wasm */
const addWasm = (wasm) =>
  once(wasm.path, async (cache) => {
    /** @type {WebAssembly.Module} */
    const module = await new Promise((resolve, reject) => {
      compile(wasm, (isStalled) => isStalled && reject(`${wasm.path} stalled`), cache).then(resolve, reject);
    });
    await WebAssembly.instantiate(module, { a: await baseExports });
  });

/** @param {string} path */
const addStyles = (path) =>
  once(path, async (cache) => {
    const fetched = neededFile(path, cache).then((response) => response.text());
    const textContent = await Promise.race([fetched, sleep(STALLED_MS)]);
    if (textContent === undefined || /^\s*</.test(textContent)) throw new Error(`${path} did not come`);
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  });

/**
 * Pictures are waited for. Any other file is left for the program's own `fetch` to pick up.
 * @param {string} href
 */
export const addAsset = (href) =>
  once(href, async () => {
    if (href.endsWith(".svg")) {
      const loaded = twice(async (cache) => {
        if (cache) await (await fetch(href, { cache })).blob();
        await new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: href }));
      });
      await Promise.race([loaded.catch(() => {}), sleep(IMAGE_WAIT_MS)]);
    } else {
      const preload = { rel: "preload", as: "fetch", crossOrigin: "", href };
      document.head.append(Object.assign(document.createElement("link"), preload));
    }
  });

/**
 * Asks for all of a part's files at once.
 * @param {string} name
 * @returns {Promise<boolean>} Whether they all came.
 */
export async function loadPart(name) {
  const { wasm = [], styles, assets = [] } = FILES.parts[name] ?? {};
  const isFirstScreen =
    name === "menu"
      ? FILES.otherGames.length === 0
      : FILES.games.includes(name) && !FILES.otherGames.includes(name);
  try {
    await Promise.all([
      ...wasm.map(addWasm),
      styles && addStyles(styles),
      ...assets.map(addAsset),
      !isFirstScreen && once(FILES.wholeText, addOtherTexts),
    ]);
    return true;
  } catch (error) {
    warn(error);
    return false;
  }
}
