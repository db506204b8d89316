// The loader, which is inlined in every page. It starts all downloads at once,
// shows their progress, and leaves a message where the game cannot start.

import { applyBrand } from "./brand.js";
import { FILES, byId, currentPage, loadingScreen, optionalFile, sleep, twice, warn } from "./files.js";
import { prepareForOffline, takeUpdate } from "./offline.js";
import { addAsset, loadPart, shareExports } from "./parts.js";
import { compile } from "./programs.js";
import { catalogue, offeredLanguages, showTitle, useLanguage, wantedLanguages } from "./text.js";
import { followTranslation } from "./translation.js";

const CONFIG_WAIT_MS = 8000;

const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
/** The script that runs the wasm comes after this one. */
const pageParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let hasFailed = false;

/** @param {"loading" | "failed" | "crashed" | "file"} state */
function show(state) {
  loadingScreen.dataset.state = state;
  document.body.appendChild(loadingScreen);
}

/** `100vh` includes a phone's address bar, and `dvh` is too new. */
function measureHeight() {
  document.documentElement.style.setProperty("--vh", `${innerHeight}px`);
}

function isSupported() {
  const canvas = document.createElement("canvas");
  try {
    return Boolean(WebAssembly.instantiate) && Boolean(canvas.getContext("2d"));
  } catch {
    return false;
  }
}

async function findRoot() {
  const folders = location.pathname.split("/").slice(0, -1).slice(0, 8);
  for (let depth = 1; depth <= folders.length; depth++) {
    base.href = `${location.origin}${folders.slice(0, depth).join("/")}/`;
    if ((await fetch(FILES.wasm.path, { method: "HEAD" })).ok) return;
  }
}

async function loadConfig() {
  byId("config").textContent = new TextDecoder().decode(await optionalFile("config.json"));
  await applyBrand().catch(warn);
}

/** @param {boolean} isStalled */
function showStall(isStalled) {
  if (!hasFailed) loadingScreen.dataset.state = isStalled ? "failed" : "loading";
}

async function start() {
  if (FILES.isLost) {
    await findRoot();
    // Read again, so that its addresses follow the new base.
    document.querySelector("style")?.append("");
  }
  // Made absolute, so that it stays put when the router changes the address.
  base.setAttribute("href", base.href);
  if (await takeUpdate().catch(() => false)) return location.reload();
  const [config, text] = [loadConfig(), useLanguage(wantedLanguages())];
  FILES.assets.forEach(addAsset);
  // The program asks for it too, and shows a failure.
  loadPart(currentPage().replace(/^(arcade|not-found)$/, "menu"));
  const compiled = twice((cache) => compile(FILES.wasm, showStall, cache));
  const [module] = await Promise.all([compiled, text, pageParsed]);
  await Promise.race([config, sleep(CONFIG_WAIT_MS)]);
  showTitle();
  followTranslation();
  shareExports(await Reflect.get(window, "arcadeRun")(module));
  if (FILES.offline !== undefined) prepareForOffline().catch(() => {});
}

// Tells embed.js that its frame has found a game, which it cannot see across origins.
if (window !== parent) parent.postMessage({ bubbleArcade: 1, type: "loading" }, "*");
measureHeight();
addEventListener("resize", measureHeight);
// With no state, the screen asks for a newer browser. So it does where this script cannot run.
if (isSupported()) {
  // What src/platform and the program's split points call.
  const arcadeLoader = {
    catalogue: () => catalogue,
    languages: offeredLanguages,
    useLanguage: (/** @type {string} */ code) => useLanguage([code], FILES.wholeText),
    loadPart,
    currentPage,
    games: () => FILES.games,
  };
  Object.assign(window, { arcadeLoader });
  loadingScreen.dataset.state = "loading";
  loadingScreen.querySelector("button")?.addEventListener("click", () => location.reload());
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && show("crashed"));
  start().catch((error) => {
    console.error("Bubble Arcade could not start:", error);
    hasFailed = true;
    show(location.protocol === "file:" ? "file" : "failed");
  });
} else {
  useLanguage(wantedLanguages()).catch(() => {});
}
