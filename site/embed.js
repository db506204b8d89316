// The host page's loader. Its API is in embed.d.ts, and its messages in docs/embedding.md.

/**
 * @typedef {object} Message
 * @property {number} bubbleArcade
 * @property {string} type
 * @property {number} id
 * @property {Record<string, string | null | undefined>} detail
 */

(function () {
  const PREFIX = "bubble-arcade:";
  const EVENTS = ["ready", "round-over", "collected", "level-up", "sign-in"];
  /** The build fills this in, from the folders of src/games. */
  const GAMES = ["%games%"];
  const TOKEN_WAIT_MS = 15000;
  /** Tells this page's other games of a write; browsers tell only other tabs. */
  const WRITTEN = `${PREFIX}written`;
  /** Each sign-out writes a new value here, for other tabs to notice. It is also the event for this page's games. */
  const SIGNED_OUT = `${PREFIX}signed-out`;
  const DEVICE = `${PREFIX}device`;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const arcade = new URL(".", script.src);
  const games = window.BubbleArcade?.games ?? [];

  /** The saves in this page's storage, or null where that is denied. */
  function readSaves() {
    try {
      return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX)));
    } catch {
      return null;
    }
  }

  /**
   * Writes, unless another tab has written since the game last looked.
   * @param {Message["detail"]} request
   */
  function store({ key, expected, value }) {
    try {
      if (!key?.startsWith(PREFIX) || typeof value !== "string") return { result: "refused" };
      const found = localStorage.getItem(key);
      if (expected !== undefined && found !== expected) return { result: "overtaken", value: found };
      localStorage.setItem(key, value);
      return { result: "stored" };
    } catch {
      return { result: "refused" };
    }
  }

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

  let signOutMark = readSaves()?.[SIGNED_OUT];
  const tellOfSignOut = () => dispatchEvent(new Event(SIGNED_OUT));

  function followSignOut() {
    if (readSaves()?.[SIGNED_OUT] !== signOutMark) tellOfSignOut();
  }
  addEventListener("storage", ({ key }) => key === SIGNED_OUT && followSignOut());
  // A page that Back restores has missed that event.
  addEventListener("pageshow", followSignOut);
  addEventListener(SIGNED_OUT, () => (signOutMark = readSaves()?.[SIGNED_OUT]));

  function signOut() {
    try {
      // At once, since the page may be closed before any game has heard.
      const device = localStorage.getItem(DEVICE);
      if (device) localStorage.setItem(DEVICE, JSON.stringify({ ...JSON.parse(device), last_player: null }));
      localStorage.setItem(SIGNED_OUT, String(Math.random()));
    } catch {
      // Where storage is denied, it remembers nobody.
    }
    tellOfSignOut();
  }

  /** @param {string | undefined} url */
  const absolute = (url) => url && new URL(url, document.baseURI).href;

  /**
   * @param {Element} parent
   * @param {BubbleArcade.Options} options
   * @param {Node | null} [before] Given for a script tag.
   * @returns {BubbleArcade.Game}
   */
  function embed(parent, options, before) {
    if (!GAMES.includes(options.game))
      throw new Error(`Bubble Arcade: the game must be one of ${GAMES}, not ${options.game}`);
    const { tokenUrl, getToken = tokenUrl ? () => fetchToken(tokenUrl) : undefined } = options;
    let { token } = options;
    let isReady = false;
    /** @type {[string, object][]} Commands given before the game could hear them. */
    let early = [];

    const iframe = document.createElement("iframe");
    const address = new URL(`embed/${options.game}/`, arcade);
    const saves = readSaves();
    /** @param {string} name */
    const setting = (name) => RegExp(`"${name}":"([\\w-]+)"`).exec(saves?.[DEVICE] ?? "")?.[1];
    const query = {
      host: location.origin,
      lang: options.lang,
      seed: options.seed,
      level: options.level,
      // In the address, so that the game fetches its text along with its program.
      "player-lang": setting("language"),
      "replaced-lang": setting("replaced_language"),
      "host-lang": parent.closest("[lang]")?.getAttribute("lang") || undefined,
    };
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) address.searchParams.set(name, String(value));
    }
    iframe.src = address.href;
    iframe.title = options.title ?? "Bubble Arcade";
    iframe.allow = "clipboard-write";
    iframe.style.cssText =
      "display:block;width:100%;max-width:520px;min-height:300px;max-height:100vh;margin:auto;border:0";
    const sizer = new ResizeObserver(() => {
      requestAnimationFrame(() => {
        // On a phone that lies on its side, the bars go beside the board.
        iframe.style.maxWidth = innerHeight > 500 ? "520px" : "none";
        // As tall as the board and its bars need, at this width.
        iframe.style.height = `${Math.round(iframe.clientWidth * 1.41 + 130)}px`;
      });
    });

    /** @type {(type: string, detail: object, id?: number) => void} */
    const post = (type, detail, id) =>
      iframe.contentWindow?.postMessage({ bubbleArcade: 1, type, id, detail }, arcade.origin);
    /** @type {(type: string, detail?: object) => void} */
    const command = (type, detail = {}) => void (isReady ? post(type, detail) : early.push([type, detail]));
    /** @type {(name: string, detail: object) => boolean} */
    const announce = (name, detail) =>
      iframe.dispatchEvent(new CustomEvent(PREFIX + name, { detail, bubbles: true, cancelable: true }));

    /** After a failure it is `undefined`, which tells the game that nobody knows. */
    async function renewToken() {
      /** @type {Promise<undefined>} */
      const tooLate = new Promise((resolve) => setTimeout(resolve, TOKEN_WAIT_MS));
      token = await Promise.race([Promise.resolve().then(getToken), tooLate]).catch(
        (error) => void console.warn("Bubble Arcade: no token:", error),
      );
    }
    const firstToken = token === undefined && getToken && renewToken();

    /** @param {MessageEvent<Message | undefined>} event */
    async function receive({ origin, source, data }) {
      if (origin !== arcade.origin || source !== iframe.contentWindow || data?.bubbleArcade !== 1) return;
      const { type, id, detail } = data;
      if (type === "hello") {
        await firstToken;
        const greeting = {
          token,
          givesTokens: token !== undefined || Boolean(getToken),
          // Script that makes a game can also hear it ask for a sign-in.
          handlesSignIn: before === undefined,
          storage: readSaves(),
          signInUrl: absolute(options.signInUrl),
          allocateUrl: absolute(options.allocateUrl),
          accentColour: options.accentColour,
          font: options.font ?? getComputedStyle(parent).fontFamily,
          lang: options.lang ?? document.documentElement.lang,
        };
        post("answer", greeting, id);
      } else if (type === "token") {
        await (getToken ? renewToken() : detail.expired && announce("token-expired", detail));
        post("answer", { token }, id);
      } else if (type === "store") {
        const answer = store(detail);
        post("answer", answer, id);
        if (answer.result === "stored")
          iframe.dispatchEvent(new CustomEvent(WRITTEN, { detail: detail.key, bubbles: true }));
      } else if (type === "playing") {
        // From now on a drag on the game will not scroll the page.
        iframe.scrollIntoView({ block: "nearest" });
      } else if (EVENTS.includes(type)) {
        if (type === "ready") {
          isReady = true;
          for (const [type, detail] of early) post(type, detail);
          early = [];
        }
        if (announce(type, detail) && type === "sign-in" && /^https?:/.test(detail.url ?? "")) {
          const url = String(detail.url).replace(/\{return}|%7Breturn%7D/, encodeURIComponent(location.href));
          if (detail.mustStay) open(url);
          else location.href = url;
        }
      }
    }

    /** @param {Event} event */
    function passOnWrite(event) {
      const key =
        event instanceof StorageEvent ? event.key : /** @type {CustomEvent<string>} */ (event).detail;
      if (key?.startsWith(PREFIX) && event.target !== iframe)
        post("stored", { key, value: localStorage.getItem(key) });
    }

    /** @type {[string, EventListener][]} */
    const listeners = [
      ["message", (event) => receive(/** @type {MessageEvent} */ (event))],
      ["storage", passOnWrite],
      [WRITTEN, passOnWrite],
      [SIGNED_OUT, () => (token === undefined && !getToken ? command("sign-out") : game.setToken(null))],
    ];
    for (const [name, listener] of listeners) addEventListener(name, listener);
    parent.insertBefore(iframe, before ?? null);
    for (const resized of [parent, iframe]) sizer.observe(resized);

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

  window.BubbleArcade = { embed: (parent, options) => embed(parent, options), signOut, games };

  if (script.dataset.game) {
    const { token, ...rest } = script.dataset;
    // A template writes an empty attribute for a guest.
    const options = /** @type {BubbleArcade.Options} */ ({ ...rest, token: token === "" ? null : token });
    const parent = script.parentElement;
    if (parent && parent !== document.head) embed(parent, options, script.nextSibling);
    else if (document.body) embed(document.body, options, null);
    else addEventListener("DOMContentLoaded", () => embed(document.body, options, null));
  }
})();
