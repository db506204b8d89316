// One game's iframe, and the messages to and from it, which are in docs/embedding.md.

import { ownAddress, ownTags, warn } from "./options.js";
import { DEVICE, PREFIX, SIGNED_OUT, readSaves, store } from "./saves.js";

/**
 * @typedef {object} Message
 * @property {number} bubbleArcade
 * @property {string} type
 * @property {number} id
 * @property {Record<string, string | null | undefined>} detail
 */

const EVENTS = ["ready", "round-over", "collected", "gave", "redeemed", "level-up", "sign-in"];
/** The build fills this in, from the folders of src/games. */
const GAMES = ["%games%"];
const TOKEN_WAIT_MS = 15000;
/** Tells this page's other games of a write; browsers tell only other tabs. */
const WRITTEN = `${PREFIX}written`;
/** How long after its frame has loaded a game may take to make itself known. */
const GREETING_WAIT_MS = 1500;

export const games = window.BubbleArcade?.games ?? [];
const ownArcade = ownTags[0]?.options.arcade;
/** A `srcdoc` frame has no address, so the page that holds it is used. */
let pageWindow = /** @type {Window} */ (window);
while (pageWindow.frameElement && !pageWindow.location.host) pageWindow = pageWindow.parent;
const { location, history } = pageWindow;

/**
 * @param {string} url
 * @returns {Promise<BubbleArcade.Token | undefined>}
 */
async function fetchToken(url) {
  const response = await fetch(url, { credentials: "include", cache: "no-store" });
  // A route that needs a session often sends a guest to the sign-in page.
  const isSignInPage = response.redirected && response.headers.get("Content-Type")?.includes("html");
  return isSignInPage || [204, 401, 403].includes(response.status) ? null : (await response.json()).token;
}

/** @param {string | undefined} url */
const absolute = (url) => url && new URL(url, document.baseURI).href;

/**
 * @param {Element | ShadowRoot} parent
 * @param {BubbleArcade.Options} options
 * @param {Node | null} [before] Given for a tag.
 * @returns {BubbleArcade.Game}
 */
export function embed(parent, options, before) {
  if (!GAMES.includes(options.game))
    throw new Error(`Bubble Arcade: the game must be one of ${GAMES}, not ${options.game}`);
  const arcade = new URL(
    ".",
    absolute((options.arcade ?? ownArcade)?.replace(/\/?$/, "/") || ownAddress || "."),
  );
  const holder = parent instanceof ShadowRoot ? parent.host : parent;
  const { tokenUrl, getToken = tokenUrl ? () => fetchToken(tokenUrl) : undefined } = options;
  let { token } = options;
  let isFound = false;
  let isWriting = false;
  /** @type {[string, object][] | null} Commands given before the game could hear them, until it can. */
  let early = [];

  const iframe = document.createElement("iframe");
  // By its name, since some hosts serve nothing for a folder.
  const address = new URL(`embed/${options.game}/index.html`, arcade);
  /** @param {string} name */
  const setting = (name) => RegExp(`"${name}":"([\\w-]+)"`).exec(readSaves()?.[DEVICE] ?? "")?.[1];
  const query = /** @type {Record<string, string | undefined>} */ ({
    host: location.origin,
    lang: options.lang,
    seed: options.seed,
    level: options.level,
    theme: typeof options.theme === "object" ? JSON.stringify(options.theme) : options.theme,
    // In the address, so that the game fetches its text along with its program.
    "player-lang": setting("language"),
    "replaced-lang": setting("replaced_language"),
    "host-lang": (holder.closest("[lang]") ?? document.documentElement).getAttribute("lang") || undefined,
  });
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) address.searchParams.set(name, value);
  }
  /** Whether the page's fragment is ours, and this game's. */
  const hasLink = () => location.hash.startsWith(`#arcade-${options.game}`);
  function passOnLink() {
    if (hasLink()) iframe.src = address + location.hash;
  }
  iframe.src = address.href;
  passOnLink();
  iframe.title = options.title ?? options.game;
  iframe.allow = "clipboard-write;web-share";
  iframe.style.cssText =
    "display:block;width:100%;max-width:520px;min-height:300px;max-height:100vh;margin:auto;border:0;font-family:initial";
  iframe.onload = () =>
    setTimeout(
      () => isFound || warn(`no game at ${address}: check \`arcade\` and allowed_origins`),
      GREETING_WAIT_MS,
    );
  const sizer = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      // On a phone that lies on its side, the bars go beside the board.
      iframe.style.maxWidth = innerHeight > 500 ? "520px" : "none";
      // As tall as the board and its bars need, at this width.
      iframe.style.height = `${Math.round(iframe.clientWidth * 1.41 + 130)}px`;
    }),
  );

  /** @type {(type: string, detail: object, id?: number) => void} */
  const post = (type, detail, id) =>
    iframe.contentWindow?.postMessage({ bubbleArcade: 1, type, id, detail }, arcade.origin);
  /** @type {(type: string, detail?: object) => void} */
  const command = (type, detail = {}) => void (early ? early.push([type, detail]) : post(type, detail));
  /** @type {(name: string, detail: object) => boolean} */
  const announce = (name, detail) =>
    iframe.dispatchEvent(
      new CustomEvent(PREFIX + name, { detail, bubbles: true, cancelable: true, composed: true }),
    );

  /** A failure leaves `token` undefined, which tells the game that the site could not be asked. */
  async function renewToken() {
    /** @type {Promise<undefined>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, TOKEN_WAIT_MS));
    token = await Promise.race([Promise.resolve().then(getToken), tooLate]).catch((error) =>
      warn("no token:", error),
    );
  }
  const firstToken = token === undefined && getToken && renewToken();

  /** @param {MessageEvent<Message | undefined>} event */
  async function receive({ origin, source, data }) {
    if (origin !== arcade.origin || source !== iframe.contentWindow || data?.bubbleArcade !== 1) return;
    const { type, id, detail } = data;
    isFound = true;
    if (type === "hello") {
      await firstToken;
      // The iframe has the browser's default font, which is no choice of the site's.
      const [font, defaultFont] = [holder, iframe].map((element) => getComputedStyle(element).fontFamily);
      post(
        "answer",
        {
          token,
          givesTokens: token !== undefined || Boolean(getToken),
          // Script that makes a game can also hear it ask for a sign-in.
          handlesSignIn: before === undefined,
          storage: readSaves(),
          signInUrl: absolute(options.signInUrl),
          allocateUrl: absolute(options.allocateUrl),
          shareUrl: absolute(options.shareUrl) || location.href,
          accentColour: options.accentColour,
          font: options.font ?? (font === defaultFont ? undefined : font),
          lang: options.lang ?? document.documentElement.lang,
        },
        id,
      );
    } else if (type === "token") {
      await (getToken ? renewToken() : detail.expired && announce("token-expired", detail));
      post("answer", { token }, id);
    } else if (type === "store") {
      const answer = store(detail);
      post("answer", answer, id);
      isWriting = true;
      if (answer.result === "stored") dispatchEvent(new CustomEvent(WRITTEN, { detail: detail.key }));
      isWriting = false;
    } else if (type === "playing") {
      // From now on a drag on the game will not scroll the page.
      iframe.scrollIntoView({ block: "nearest" });
    } else if (type === "link-closed") {
      // Or a reload would open it again.
      if (hasLink()) history.replaceState(history.state, "", location.href.split("#")[0]);
    } else if (EVENTS.includes(type)) {
      if (type === "ready" && early) {
        for (const [type, detail] of early) post(type, detail);
        early = null;
      }
      if (announce(type, detail) && type === "sign-in" && detail.url?.match(/^https?:/)) {
        const url = detail.url.replace(/\{return}|%7Breturn%7D/, encodeURIComponent(location.href));
        if (detail.mustStay) open(url);
        else location.href = url;
      }
    }
  }

  /** @param {Event & { key?: string | null, detail?: string }} event Another tab's, or another game's. */
  function passOnWrite(event) {
    const key = event.key ?? event.detail;
    if (key?.startsWith(PREFIX) && !isWriting) post("stored", { key, value: localStorage.getItem(key) });
  }

  /** @type {[string, EventListener][]} */
  const listeners = [
    ["message", /** @type {EventListener} */ (/** @type {unknown} */ (receive))],
    ["hashchange", passOnLink],
    ["storage", passOnWrite],
    [WRITTEN, passOnWrite],
    [SIGNED_OUT, () => (token === undefined && !getToken ? command("sign-out") : game.setToken(null))],
  ];
  for (const [name, listener] of listeners) addEventListener(name, listener);
  parent.insertBefore(iframe, before ?? null);
  sizer.observe(holder);
  sizer.observe(iframe);

  /** @type {BubbleArcade.Game} */
  const game = {
    iframe,
    on(name, listener) {
      /** @param {Event} event */
      const hear = (event) => listener(/** @type {CustomEvent} */ (event).detail, event);
      iframe.addEventListener(PREFIX + name, hear);
      return () => iframe.removeEventListener(PREFIX + name, hear);
    },
    pause: () => command("pause"),
    resume: () => command("resume"),
    mute: (muted = true) => command("mute", { muted }),
    setToken(renewed) {
      token = renewed ?? null;
      command("token", { token });
    },
    destroy() {
      for (const [name, listener] of listeners) removeEventListener(name, listener);
      sizer.disconnect();
      iframe.remove();
      if (games.includes(game)) games.splice(games.indexOf(game), 1);
    },
  };
  games.push(game);
  return game;
}
