// Fetches the wasm, and in the arcade each game's own part of it when that game is wanted.

import { FILES, loadingScreen, neededFile } from "./files.js";

const STALLED_MS = 30000;

let [wantedBytes, loadedBytes] = [0, 0];

/**
 * Compiles a file as it comes, and moves the progress bar.
 * @param {import("./files.js").Wasm} wasm
 * @param {(isStalled: boolean) => void} onStall
 */
export async function compile({ path, bytes }, onStall) {
  wantedBytes += bytes;
  let stall = setTimeout(onStall, STALLED_MS, true);
  try {
    const response = await neededFile(path);
    const reader = response.clone().body?.getReader();
    const count = async () => {
      for (let chunk; (chunk = (await reader?.read())?.value);) {
        loadedBytes += chunk.length;
        loadingScreen.style.setProperty("--loaded", String(loadedBytes / wantedBytes));
        onStall(false);
        clearTimeout(stall);
        stall = setTimeout(onStall, STALLED_MS, true);
      }
    };
    const compiled =
      response.headers.get("Content-Type") === "application/wasm" && "compileStreaming" in WebAssembly
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
    return (await Promise.all([compiled, count()]))[0];
  } finally {
    clearTimeout(stall);
  }
}

/** @type {(exports: WebAssembly.Exports) => void} */
export let shareExports;
/** @type {Promise<WebAssembly.Exports>} What the parts import from the program. */
const programExports = new Promise((resolve) => (shareExports = resolve));

/** @type {Record<string, Promise<void> | undefined>} */
const loading = {};
/** @type {string[]} */
const joined = [];

/** @param {string} game */
export const hasGame = (game) => !FILES.parts[game] || joined.includes(game);

/**
 * A try that fails or stalls is forgotten, so that the next one starts afresh.
 * @param {string} game
 */
export function loadGame(game) {
  return (loading[game] ??= new Promise((resolve, reject) => {
    join(game, (isStalled) => isStalled && reject(new Error(`${game} has stalled`))).then(resolve, reject);
  }).catch((error) => {
    loading[game] = undefined;
    throw error;
  }));
}

/**
 * @param {string} game
 * @param {(isStalled: boolean) => void} onStall
 */
async function join(game, onStall) {
  const part = FILES.parts[game];
  if (!part) return;
  for (const image of part.images) new Image().src = image;
  const [module, styles] = await Promise.all([
    part.wasm && compile(part.wasm, onStall),
    part.styles && neededFile(part.styles).then((response) => response.text()),
  ]);
  if (module) await WebAssembly.instantiate(module, { base: await programExports });
  if (styles) document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  joined.push(game);
}
