// The page's side of the service worker.

import { FILES, currentPage, loadingScreen, sleep } from "./files.js";

const UPDATE_WAIT_MS = 3000;

/** Browsers refuse workers in some frames, and may throw at the mere question. */
function workers() {
  try {
    return FILES.offline === undefined ? undefined : navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * A release that was fetched on an earlier visit takes over now, before any round is on the screen.
 * @returns {Promise<unknown>} Whether it has. If it is late, this page goes on with its own release's files.
 */
export async function takeUpdate() {
  const container = workers();
  if (!container?.controller) return false;
  return new Promise((resolve, reject) => {
    container.addEventListener("controllerchange", () => resolve(true));
    container.onmessage = () => resolve(false);
    setTimeout(resolve, UPDATE_WAIT_MS, false);
    container.getRegistration().then((registration) => {
      if (registration?.waiting) registration.waiting.postMessage({ takeOver: true });
      else resolve(false);
    }, reject);
  });
}

/** The games to keep before they are opened. A third would take a first visit's copy past 400 KB. */
function gamesAhead() {
  if (matchMedia("(display-mode: standalone)").matches) return FILES.games;
  return currentPage() === "arcade" ? FILES.games.slice(0, 2) : [];
}

/** Only once the game is playable, so that it takes nothing from the first load. */
export async function prepareForOffline() {
  const ahead = gamesAhead();
  while (loadingScreen.isConnected) await sleep(500);
  if (window === top && !("embed" in document.documentElement.dataset)) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
    );
  }
  const container = workers();
  await container?.register(`${document.baseURI}service-worker.js`);
  const used = performance.getEntriesByType("resource").map((entry) => entry.name);
  const message = { page: FILES.offline, release: FILES.release, used, ahead };
  (await container?.ready)?.active?.postMessage(message);
}
