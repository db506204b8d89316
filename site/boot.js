// Inlined in every page. Starts all downloads at once, shows their progress,
// and leaves a message where the game cannot start.

/**
 * @typedef {object} Files
 * @property {string} script
 * @property {string} wasm
 * @property {number} wasmBytes
 * @property {string[]} images What the first screen waits for.
 * @property {string} [offline] The page that the service worker keeps for this one. Only releases have it.
 * @property {boolean} isLost The page may be served at any depth, and must find the arcade's root.
 */

(function () {
  const STALLED_MS = 30000;
  const CONFIG_WAIT_MS = 8000;
  const UPDATE_WAIT_MS = 3000;

  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const screen = byId("loading");
  let hasFailed = false;
  const base = /** @type {HTMLBaseElement} */ (document.querySelector("base"));
  /** @type {Files} */
  const files = JSON.parse(byId("files").textContent);

  /** @param {"loading" | "failed" | "crashed"} state */
  function show(state) {
    screen.dataset.state = state;
    document.body.appendChild(screen);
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
      if ((await fetch(files.script, { method: "HEAD" })).ok) return;
    }
  }

  async function loadConfig() {
    try {
      const response = await fetch("config.json", { cache: "no-cache" });
      // Some hosts answer for a missing file with a page.
      if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
        byId("config").textContent = await response.text();
      }
    } catch {
      console.warn("Bubble Arcade: config.json could not be fetched. The default settings are used.");
    }
  }

  async function loadWasm() {
    let stall = setTimeout(show, STALLED_MS, "failed");
    const response = await fetch(files.wasm);
    if (!response.ok) throw new Error(`${files.wasm}: status ${response.status}`);
    const reader = response.clone().body?.getReader();
    const count = async () => {
      for (let bytes = 0, part; (part = (await reader?.read())?.value);) {
        bytes += part.length;
        screen.style.setProperty("--loaded", String(bytes / files.wasmBytes));
        if (!hasFailed) screen.dataset.state = "loading";
        clearTimeout(stall);
        stall = setTimeout(show, STALLED_MS, "failed");
      }
    };
    const compiled =
      response.headers.get("Content-Type") === "application/wasm" && "compileStreaming" in WebAssembly
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
    const [module] = await Promise.all([compiled, count()]).finally(() => clearTimeout(stall));
    return module;
  }

  /** Browsers refuse workers in some frames, and may throw at the mere question. */
  function workers() {
    try {
      return files.offline === undefined ? undefined : navigator.serviceWorker;
    } catch {
      return undefined;
    }
  }

  /** A release that was fetched on an earlier visit takes over now, before any round is on the screen. */
  async function takeUpdate() {
    const container = workers();
    const waiting = container?.controller && (await container.getRegistration())?.waiting;
    if (!waiting) return false;
    return new Promise((resolve) => {
      container.addEventListener("controllerchange", () => resolve(true));
      container.onmessage = () => resolve(false);
      setTimeout(resolve, UPDATE_WAIT_MS, false);
      waiting.postMessage({ takeOver: true });
    });
  }

  /** Only once the game is playable, so that it takes nothing from the first load. */
  async function prepareForOffline() {
    while (screen.isConnected) await new Promise((resolve) => setTimeout(resolve, 500));
    if (window === top && !("embed" in document.documentElement.dataset)) {
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
      );
    }
    const container = workers();
    await container?.register(`${base.href}service-worker.js`);
    const used = performance.getEntriesByType("resource").map((entry) => entry.name);
    (await container?.ready)?.active?.postMessage({ page: files.offline, used });
  }

  async function start() {
    if (files.isLost) await findRoot();
    // Made absolute, so that it stays put when the router changes the address.
    base.setAttribute("href", base.href);
    if (await takeUpdate().catch(() => false)) return location.reload();
    const config = loadConfig();
    for (const image of files.images) new Image().src = image;
    /** @type {Promise<{default: (options: object) => Promise<unknown>}>} */
    const script = import(base.href + files.script);
    const [{ default: run }, module] = await Promise.all([script, loadWasm()]);
    await Promise.race([config, new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS))]);
    await run({ module_or_path: module });
    if (files.offline !== undefined) prepareForOffline().catch(() => {});
  }

  measureHeight();
  addEventListener("resize", measureHeight);
  // With no state, the screen asks for a newer browser. So it does where this script cannot run.
  if (!isSupported()) return;
  screen.dataset.state = "loading";
  screen.querySelector("button")?.addEventListener("click", () => location.reload());
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && show("crashed"));
  start().catch((error) => {
    console.error("Bubble Arcade could not start:", error);
    hasFailed = true;
    show("failed");
  });
})();
