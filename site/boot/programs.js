// Fetches and compiles wasm.

import { loadingScreen, neededFile } from "./files.js";

export const STALLED_MS = 30000;

const bar = /** @type {HTMLElement} */ (loadingScreen.querySelector(".progress i"));
let [wantedBytes, loadedBytes] = [0, 0];

/**
 * Compiles a file as it comes, and moves the progress bar.
 * @param {import("./files.js").Wasm} wasm
 * @param {(isStalled: boolean) => void} onStall
 * @param {RequestCache} [cache]
 */
export async function compile({ path, bytes }, onStall, cache) {
  wantedBytes += bytes;
  let stall = setTimeout(onStall, STALLED_MS, true);
  try {
    const response = await neededFile(path, cache);
    const reader = response.clone().body?.getReader();
    const count = async () => {
      for (let chunk; (chunk = (await reader?.read())?.value);) {
        loadedBytes += chunk.length;
        bar.style.transform = `scaleX(${loadedBytes / wantedBytes})`;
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
