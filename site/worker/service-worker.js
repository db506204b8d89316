// Keeps one release for play with no network. It answers only for the pages,
// the files under static/ and the operator's files: never for the API.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
/** Several arcades may share an origin, so a cache's name has the root in it. */
const CACHE_PREFIX = `bubble-arcade ${ROOT} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const CONFIG = `${ROOT}config.json`;
/** One of our own, with its language. The page that is kept may need another of that language. */
const CATALOGUE = /\/text\/(\w+)\.[\w-]+\.json$/;
/** One of the program's files, with the name of its part. */
const PART = /\/static\/([\w-]+)-\w+\.wasm$/;
/** On a connection that is up but dead, the kept copy of an operator's file is used after this long. */
const FRESH_WAIT_MS = 2500;
/** @type {Record<string, RegExp | undefined>} What each kind of file under static/ looks like, by its ending. */
const FORMS = {
  css: /^[^<{][^]*}\s*$/,
  js: /^[^<][^]*applyBrand/,
  json: /^{[^]*"language\.name"[^]*}\s*$/,
  png: /^.PNG/,
  svg: /^<svg[^]*<\/svg>\s*$/,
  txt: /^[\w-]+ levels \d/,
};

/** @param {string} url */
const isStatic = (url) => url.startsWith(`${ROOT}static/`);
/** The settings, a language's phrases, an event's level, or a picture that the settings name. @param {string} url */
const isOperators = (url) =>
  url.startsWith(ROOT) &&
  /^(config\.json|text\/.*\.json|events\/.*\.txt|.*\?picture)$/.test(url.slice(ROOT.length));
/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
/** @type {(url: string, response: Response) => Promise<void>} */
const keep = async (url, response) => (await caches.open(CACHE)).put(url, response);
/** A captive portal answers every address with a page. @param {Response} response */
const isPage = (response) => Boolean(response.headers.get("Content-Type")?.includes("html"));

/**
 * Whether this is the file itself, and not an error or a page in its place. Text is judged by its
 * form and not by its hash, since an upload may change its line endings.
 * @param {string} url
 * @param {Response} response
 */
async function isRight(url, response) {
  if (response.status !== 200) return false;
  const [, hash, ending = ""] = /(\w*)\.(\w+)$/.exec(url) ?? [];
  if (ending !== "wasm") return FORMS[ending]?.test(await response.clone().text());
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/**
 * Such a file's name changes with its content, so any copy that is right will do.
 * @param {string} url
 */
async function staticFile(url) {
  const own = await kept(url);
  if (own) return own;
  // The browser's cache may hold an error, and an earlier release may have kept one.
  const copy =
    (await caches.match(url, { ignoreVary: true })) ?? (await fetch(url, { cache: "force-cache" }));
  return (await keepIfRight(url, copy)) ? copy : fileAfresh(url);
}

/**
 * Past every cache. A page asks for this when it could not use the copy that it was given.
 * @param {string} url
 */
async function fileAfresh(url) {
  const response = await fetch(url, { cache: "reload" });
  await keepIfRight(url, response);
  return response;
}

/** @type {(url: string, response: Response) => Promise<boolean>} */
async function keepIfRight(url, response) {
  if (!(await isRight(url, response).catch(() => false))) return false;
  await keep(url, response.clone()).catch(() => {});
  return true;
}

/**
 * Keeps a page only after all that it needs, and only if it is of this release.
 * @param {string} page
 * @param {string[]} used The addresses that this player has needed, in this release or the last.
 * @param {string[]} [ahead] The games to keep although they have not been opened.
 */
async function keepPage(page, used, ahead = []) {
  const { base, parts, texts, art } = RELEASE.pages[page];
  const savesData = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator).connection?.saveData;
  const isUsed = (/** @type {string} */ part) => used.some((url) => PART.exec(url)?.[1] === part);
  const config = (await kept(CONFIG)) ?? (await fetchOperators(CONFIG));
  const settings = await config.json().catch(() => null);
  const listed = Array.isArray(settings?.games) ? settings.games : RELEASE.games;
  const isWanted = (/** @type {string} */ game) =>
    listed.includes(game) && (page !== "./" || isUsed(game) || (ahead.includes(game) && !savesData));
  const wantedParts = parts.filter(({ name, game, keptWhen }) => {
    const isDue = { offered: true, opened: !game || isUsed(game), used: isUsed(name) }[keptWhen];
    return isDue && (!game || isWanted(game));
  });
  const isShown = (/** @type {string} */ path) =>
    RELEASE.games.every(
      (game) =>
        !path.includes(`/${game}`) || (path.includes("/menu/") ? listed.includes(game) : isWanted(game)),
    );
  const languages = used.flatMap((url) => CATALOGUE.exec(url)?.[1] ?? []);
  const needed = [
    base,
    ...languages.flatMap((language) => texts.map((text) => text.replace("*", language))),
    ...wantedParts.flatMap((part) => part.files),
    ...(savesData ? [] : art.filter(isShown)),
    // What the last release's page used has another name now.
    ...(used.some((url) => url.includes("/static/brand-")) ? [RELEASE.brand] : []),
  ];
  for (const path of needed) {
    await staticFile(ROOT + path);
    if (!(await kept(ROOT + path))) throw new Error(`${path} could not be kept`);
  }
  if (!(await pagesIn(CACHE)).includes(page)) await fetchPage(page);
  if (!savesData && parts.some(({ name }) => name === "coin-shooter-deferred") && isWanted("coin-shooter"))
    await keepCauses(settings?.coin_shooter?.causes);
  for (const url of used.filter(isOperators)) if (!(await kept(url))) await fetchOperators(url);
}

/** Their pictures, as far as they can be had. @param {({ picture?: unknown } | null)[] | undefined} causes */
async function keepCauses(causes) {
  for (const cause of Array.isArray(causes) ? causes : []) {
    const picture = String(cause?.picture ?? "heart");
    const url =
      ROOT +
      encodeURI(picture.includes(".") ? `${picture}?picture` : `${RELEASE.assets}causes/${picture}.svg`);
    if (!(await kept(url))) await (isStatic(url) ? staticFile(url) : fetchOperators(url)).catch(() => {});
  }
}

/** @param {string} page */
async function fetchPage(page) {
  const url = new URL(page, ROOT).href;
  // By its name, since some hosts serve nothing for a folder.
  const response = await fetch(`${url}index.html`, { cache: "no-cache" });
  // A host that lacks this page may send another of ours.
  const html = await response.clone().text();
  if (!response.ok || !html.includes(RELEASE.id) || !html.includes(`"offline":"${page}"`))
    throw new Error(`${url} is not this release's page`);
  await keep(url, response);
}

/** @param {string} cacheName */
const urlsIn = async (cacheName) => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);

/**
 * The pages that a release's cache holds.
 * @param {string} cacheName
 */
async function pagesIn(cacheName) {
  const urls = await urlsIn(cacheName);
  return Object.keys(RELEASE.pages).filter((page) => urls.includes(new URL(page, ROOT).href));
}

const otherCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

/**
 * A file that is not there is kept as an empty one.
 * @param {string} url
 */
async function fetchOperators(url) {
  const response = await fetch(url, { cache: "no-cache" });
  // A host may answer for any missing file with a page. Where that may be a captive portal, the kept copy stays.
  const old = await kept(url);
  const isMissing = response.status === 404 || (!old && (response.status === 403 || isPage(response)));
  if (!isMissing && (!response.ok || isPage(response))) throw new Error(`${url} is not to be had`);
  const content = isMissing ? new Blob() : await response.blob();
  await keep(url, new Response(content));
  // A page's security policy follows the settings.
  if (url === CONFIG && old && (await old.text()) !== (await content.text()))
    (await pagesIn(CACHE)).forEach((page) => fetchPage(page).catch(() => {}));
  return new Response(content);
}

/** @param {FetchEvent} event */
async function operatorsFile(event) {
  const fresh = fetchOperators(event.request.url);
  event.waitUntil(fresh.catch(() => {}));
  const old = await kept(event.request.url);
  if (!old) return fresh.catch(() => fetch(event.request));
  return Promise.race([
    fresh.catch(() => old),
    new Promise((resolve) => setTimeout(resolve, FRESH_WAIT_MS, old)),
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
      for (const page of await pagesIn(name)) await keepPage(page, await urlsIn(name));
    }
  };
  event.waitUntil(catchUp());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

/** Whether no page of the arcade is open but the one that asks. */
async function isAlone() {
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  return open.filter((client) => pageAt(client.url)).length <= 1;
}

/** A page that gave up waiting for this release to take over still needs the last one's files. */
async function forgetEarlierReleases() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || !(await isAlone())) return;
  for (const name of await otherCaches()) await caches.delete(name);
}

worker.addEventListener("message", (event) => {
  /** @type {{ takeOver?: boolean, page?: string, release?: string, used?: string[], ahead?: string[] }} */
  const { takeOver, page = "", release, used = [], ahead } = event.data;
  const act = async () => {
    // Any other open page may be in a round.
    if (takeOver) return (await isAlone()) ? worker.skipWaiting() : event.source?.postMessage("later");
    if (release !== RELEASE.id || !RELEASE.pages[page]) return;
    await forgetEarlierReleases();
    // What the page fetched before this worker was there to see it.
    for (const url of used.filter((url) => isStatic(url) && !CATALOGUE.test(url))) await staticFile(url);
    await keepPage(page, used, ahead);
  };
  event.waitUntil(act());
});

/**
 * The page that answers for an address, if one does.
 * @param {string} url
 */
function pageAt(url) {
  if (!url.startsWith(ROOT)) return undefined;
  const path = url
    .slice(ROOT.length)
    .replace(/(index\.html)?([?#].*)?$/, "")
    .replace(/\w$/, "$&/");
  if (path === "" || RELEASE.routes.includes(path)) return "./";
  return Object.keys(RELEASE.pages).find((page) => page === path);
}

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const page = request.mode === "navigate" && pageAt(request.url);
  if (request.method !== "GET") return;
  if (page) event.respondWith(keptPage(request, page));
  else if (isOperators(request.url)) event.respondWith(operatorsFile(event));
  else if (isStatic(request.url) && request.cache === "reload")
    event.respondWith(fileAfresh(request.url).catch(() => staticFile(request.url)));
  else if (isStatic(request.url)) event.respondWith(staticFile(request.url));
});
