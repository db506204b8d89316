// Keeps one release for play with no network. It answers only for the pages,
// the files under static/ and the settings: never for the API.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** Several arcades may share an origin, so a cache's name has the root in it. */
const CACHE_PREFIX = `bubble-arcade ${ROOT} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const CONFIG = `${ROOT}config.json`;
/** On a connection that is up but dead, the kept settings are used after this long. */
const CONFIG_WAIT_MS = 2500;

/** @param {string} url */
const isStatic = (url) => url.startsWith(`${ROOT}static/`);
/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
/** @type {(url: string, response: Response) => Promise<void>} */
const keep = async (url, response) => (await caches.open(CACHE)).put(url, response);
/** A captive portal answers every address with a page. @param {Response} response */
const isPage = (response) => Boolean(response.headers.get("Content-Type")?.includes("html"));

/**
 * Such a file's name changes with its content, so any copy of it is right.
 * @param {string} url
 */
async function staticFile(url) {
  const own = await kept(url);
  if (own) return own;
  const response =
    (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url, { cache: "force-cache" }));
  if (response.ok && !isPage(response)) await keep(url, response.clone()).catch(() => {});
  return response;
}

/**
 * Keeps a page only after all that it needs, and only if it is of this release.
 * @param {string} page
 */
async function keepPage(page) {
  const { program, art } = RELEASE.pages[page];
  const savesData = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData;
  for (const path of savesData ? program : [...program, ...art]) {
    await staticFile(ROOT + path);
    if (!(await kept(ROOT + path))) throw new Error(`${path} could not be kept`);
  }
  await fetchPage(page);
  if (!(await kept(CONFIG))) await fetchConfig();
}

/** @param {string} page */
async function fetchPage(page) {
  const url = new URL(page, ROOT).href;
  const response = await fetch(url, { cache: "no-cache" });
  if (!(await response.clone().text()).includes(RELEASE.id)) throw new Error(`${url} is of another release`);
  await keep(url, response);
}

/**
 * The pages that a release's cache holds.
 * @param {string} cacheName
 */
async function pagesIn(cacheName) {
  const urls = (await (await caches.open(cacheName)).keys()).map((request) => request.url);
  return Object.keys(RELEASE.pages).filter((page) => urls.includes(new URL(page, ROOT).href));
}

const otherCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

async function fetchConfig() {
  const response = await fetch(CONFIG, { cache: "no-cache" });
  const isMissing = response.status === 404;
  if (!isMissing && (!response.ok || isPage(response))) throw new Error("config.json is not to be had");
  const text = isMissing ? "" : await response.text();
  const before = await (await kept(CONFIG))?.text();
  await keep(CONFIG, new Response(text));
  // A page's security policy follows the settings.
  if (before !== undefined && before !== text)
    (await pagesIn(CACHE)).forEach((page) => fetchPage(page).catch(() => {}));
  return new Response(text);
}

/** @param {FetchEvent} event */
async function config(event) {
  const fresh = fetchConfig();
  event.waitUntil(fresh.catch(() => {}));
  const old = await kept(CONFIG);
  if (!old) return fresh.catch(() => fetch(event.request));
  return Promise.race([
    fresh.catch(() => old),
    new Promise((resolve) => setTimeout(resolve, CONFIG_WAIT_MS, old)),
  ]);
}

/**
 * @param {Request} request
 * @param {string} page
 */
async function keptPage(request, page) {
  const response = await kept(new URL(page, ROOT).href);
  if (!response) return fetch(request);
  const html = (await response.text()).replace(/<base href="[^"]*"/, () => `<base href="${ROOT}"`);
  return new Response(html, { headers: response.headers });
}

worker.addEventListener("install", (event) => {
  // An update is ready only when it can stand in for everything that was kept before.
  const catchUp = async () => {
    for (const name of await otherCaches()) {
      for (const page of await pagesIn(name)) await keepPage(page);
    }
  };
  event.waitUntil(catchUp());
});

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await otherCaches()) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("message", (event) => {
  /** @type {{ takeOver?: boolean, page?: string, used?: string[] }} */
  const { takeOver, page = "", used = [] } = event.data;
  const act = async () => {
    if (takeOver) {
      // Any other open page may be in a round.
      const open = await worker.clients.matchAll({ includeUncontrolled: true });
      const isAlone = open.filter((client) => pageAt(client.url)).length <= 1;
      return isAlone ? worker.skipWaiting() : event.source?.postMessage("later");
    }
    if (!RELEASE.pages[page]) return;
    // What the page fetched before this worker was there to see it.
    for (const url of used.filter(isStatic)) await staticFile(url);
    if (!(await pagesIn(CACHE)).includes(page)) await keepPage(page);
  };
  event.waitUntil(act());
});

/**
 * The page that answers for an address, if one does.
 * @param {string} url
 */
function pageAt(url) {
  if (!url.startsWith(ROOT)) return undefined;
  const path = url.slice(ROOT.length).replace(/(index\.html)?([?#].*)?$/, "");
  if (path === "" || RELEASE.routes.includes(path)) return "./";
  return Object.keys(RELEASE.pages).find((page) => page === path);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const page = request.mode === "navigate" && pageAt(request.url);
  if (request.method !== "GET") return;
  if (page) event.respondWith(keptPage(request, page));
  else if (request.url === CONFIG) event.respondWith(config(event));
  else if (isStatic(request.url)) event.respondWith(staticFile(request.url));
});
