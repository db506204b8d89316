// Gives a page the operator's name, logo and theme. It is a download of its own, which only such a site makes.

import { contrast, labelFor, parseColour } from "./colour.js";
import { checkTheme, isPath, panelTokens, themeOn } from "./theme.js";

/** The build fills this in, from styles/brand/. */
const STYLES = "%styles%";
const MAX_NAME_CHARS = 40;
const root = document.documentElement;

/** @param {string} fault */
const report = (fault) => console.warn("Bubble Arcade:", `config.json: ${fault}. It is passed over.`);

/**
 * Calls `use` once the picture has come. The game does not wait for it.
 * @param {string} key
 * @param {string} path
 * @param {(url: string) => void} use
 */
function withPicture(key, path, use) {
  // The query tells the service worker to keep it.
  const src = new URL(`${path}?picture`, document.baseURI).href;
  const onerror = () => report(`${key}: there is no picture at ${path}`);
  Object.assign(new Image(), { src, onload: () => use(src), onerror });
}

/** @type {(token: string, url: string) => void} */
function setPicture(token, url) {
  root.style.setProperty(`--${token}`, `url(${JSON.stringify(url)})`);
  root.setAttribute(`data-${token}`, "");
}

/** @param {unknown} name */
function showName(name) {
  if (typeof name !== "string" || !name.trim() || [...name.trim()].length > MAX_NAME_CHARS)
    return report(`name: must be 1 to ${MAX_NAME_CHARS} characters`);
  root.dataset.name = name;
  document.querySelector("#loading h1")?.replaceChildren(name);
}

/** @param {unknown} logo */
function showLogo(logo) {
  if (!isPath(logo)) return report("logo: must be the path of a file in the site");
  withPicture("logo", String(logo), (url) => {
    setPicture("logo", url);
    for (const link of document.querySelectorAll("link[rel$=icon]")) link.setAttribute("href", url);
  });
}

/**
 * @param {import("./theme.js").Theme} theme
 * @param {boolean} isButtonTheHosts It then overrides the settings' `accent_colour`.
 * @returns {string} Style rules.
 */
function showTheme(theme, isButtonTheHosts) {
  const { look, panel, text, button, backdrop } = themeOn(theme, new Date());
  /** @type {(tokens: Record<string, number[]>, suffix?: string) => string} */
  const declare = (tokens, suffix = "") =>
    Object.entries(tokens)
      .map(([name, colour]) => `--${name}:rgb(${colour})${suffix};`)
      .join("");
  const [accent, ground] = [button, backdrop].map(parseColour);
  root.dataset.look = look;
  const rules = [];
  if (accent)
    rules.push(
      `:root{${declare({ accent, "on-accent": labelFor(accent) }, isButtonTheHosts ? "!important" : "")}}`,
    );
  if (panel ?? text) {
    const [tokens, wanted] = [panelTokens({ panel, text }), parseColour(theme.text)];
    if (wanted && contrast(wanted, tokens.paper) < 4.5)
      report(`theme.text: ${text} cannot be read on the panels, so a shade of it is used`);
    // They outrank each game's own, and give way to the player's high contrast.
    const selectors = ["", " .game", " .world", " .trail"].map(
      (part) => `:root:not([data-high-contrast])${part}`,
    );
    rules.push(`${selectors}{${declare(tokens)}}`);
    root.dataset.panels = "";
  }
  if (backdrop) {
    const colour = ground ?? [238, 240, 243];
    rules.push(`:root{${declare({ "own-ground": colour, "on-ground": labelFor(colour) })}}`);
    root.dataset.ground = "";
  }
  if (backdrop && !ground) withPicture("theme.backdrop", backdrop, (url) => setPicture("backdrop", url));
  else if (["winter", "spring"].includes(look) && backdrop !== theme.backdrop)
    setPicture("backdrop", new URL(`${root.dataset.assets}looks/${look}.svg`, document.baseURI).href);
  return rules.join("");
}

/** The loader's option is a look's name, or JSON. @param {string | null} option */
function readOption(option) {
  try {
    return option?.startsWith("{") ? JSON.parse(option) : option;
  } catch {
    return option;
  }
}

/**
 * @param {{ name: unknown, logo: unknown, theme: unknown }} settings
 * @param {string | null} hostsTheme It is laid over the settings' own.
 */
export function applyBrand({ name, logo, theme }, hostsTheme) {
  if (name != null) showName(name);
  if (logo != null) showLogo(logo);
  const [own, hosts] = [theme, readOption(hostsTheme)].map((given) => checkTheme(given, report));
  const textContent = STYLES + showTheme({ ...own, ...hosts }, "button" in hosts);
  document.head.append(Object.assign(document.createElement("style"), { textContent }));
}
